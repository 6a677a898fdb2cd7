// Writing a long match whole at every move would take ever longer. While it is open, it is kept in a journal
// instead: its steps lie in blocks, and a move rewrites only the last.
#pragma once

#include <optional>

#include "model/match_state.hpp"
#include "storage/archive.hpp"
#include "storage/sql.hpp"

namespace parlor::journal {

inline constexpr std::size_t stepsInBlock = 256;

/// A journal overrides one revision of a match's row. If an older Parlor rewrites that row, the key no longer fits,
/// and the journal is a match of its own, with its key for an id.
std::string keyOf(const std::string& id, std::int64_t rowRevision);

/// 0 if there is no such journal.
std::int64_t revisionOf(SQLite::Database& sqlite, const std::string& key);
std::optional<StoredMatch> read(SQLite::Database& sqlite, const std::string& key);

/// The first `unchanged` steps must be there already.
void write(SQLite::Database& sqlite, const std::string& key, const MatchState& state, std::size_t unchanged,
           std::int64_t revision);
void erase(SQLite::Database& sqlite, const std::string& key);

}  // namespace parlor::journal
