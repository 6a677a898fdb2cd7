// Which table a match belongs to, and which person has which seat in it. A saved game says neither, so this is kept
// beside the match's row, and written in the same transaction.
#pragma once

#include "model/round.hpp"
#include "storage/sql.hpp"

namespace parlor::table_matches {

/// Of the lines that have branched from one round, the last to be written is the one that stands.
void write(SQLite::Database& sqlite, const std::string& id, const MatchState& state);

/// Gives a stored match its table, its key and its people, if it has any.
void addTo(SavedMatch& match, SQLite::Database& sqlite);

/// By match id.
std::map<std::string, Seating> allSeatings(SQLite::Database& sqlite);

Rounds roundsAt(SQLite::Database& sqlite, const std::string& table);

}  // namespace parlor::table_matches
