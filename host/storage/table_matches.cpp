#include "storage/table_matches.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"

namespace parlor::table_matches {
namespace {

std::string seatsAsText(const Round& round) {
  nlohmann::json seats = nlohmann::json::array();
  for (std::size_t seat = 0; seat < round.seating.size(); ++seat) {
    const Occupant& occupant = round.seating[seat];
    seats.push_back({{"player", nameOf(occupant.controller)},
                     {"side", occupant.side},
                     {"name", occupant.name},
                     {"person", occupant.person},
                     {"retired", occupant.hasRetired},
                     {"former", occupant.formerPeople},
                     {"outcome", round.outcomes.empty() ? "" : nameOf(round.outcomes.at(seat))}});
  }
  return seats.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// A row that cannot be read has no seats.
Round roundFrom(const std::string& text) {
  try {
    Round round;
    for (const nlohmann::json& seat : nlohmann::json::parse(text)) {
      round.seating.push_back({parseController(seat.at("player").get<std::string>()), seat.at("side"), seat.at("name"),
                               seat.at("person"), seat.at("retired"), seat.at("former")});
      if (const auto outcome = outcomeNamed(seat.at("outcome").get<std::string>())) round.outcomes.push_back(*outcome);
    }
    return round.outcomes.empty() || round.outcomes.size() == round.seating.size() ? round : Round();
  } catch (const std::exception&) {
    return {};
  }
}

}  // namespace

void write(SQLite::Database& sqlite, const std::string& id, const MatchState& state) {
  prepare(sqlite, "REPLACE INTO table_matches VALUES (?, ?, ?, ?, ?, ?)", id, state.table, state.round,
          int{state.hasSecrets}, state.chanceKey, seatsAsText(Round::of(state)))
      .exec();
}

void addTo(SavedMatch& match, SQLite::Database& sqlite) {
  SQLite::Statement row =
      prepare(sqlite, "SELECT table_id, round, chance_key, seats FROM table_matches WHERE id = ?", match.id);
  if (!row.executeStep()) return;
  Seating seating = roundFrom(row.getColumn(3).getString()).seating;
  if (seating.empty()) return;
  match.table = row.getColumn(0).getString();
  match.round = row.getColumn(1).getInt();
  match.chanceKey = row.getColumn(2).getString();
  match.setup.seating = std::move(seating);
}

std::map<std::string, Seating> allSeatings(SQLite::Database& sqlite) {
  std::map<std::string, Seating> seatings;
  SQLite::Statement rows = prepare(sqlite, "SELECT id, seats FROM table_matches");
  while (rows.executeStep()) seatings[rows.getColumn(0).getString()] = roundFrom(rows.getColumn(1).getString()).seating;
  return seatings;
}

Rounds roundsAt(SQLite::Database& sqlite, const std::string& table) {
  Rounds rounds;
  SQLite::Statement rows =
      prepare(sqlite, "SELECT round, secrets, seats FROM table_matches WHERE table_id = ? ORDER BY rowid", table);
  while (rows.executeStep()) {
    Round& round = rounds[rows.getColumn(0).getInt()] = roundFrom(rows.getColumn(2).getString());
    round.hasSecrets = rows.getColumn(1).getInt() != 0;
  }
  return rounds;
}

}  // namespace parlor::table_matches
