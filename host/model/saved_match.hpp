#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/options.hpp"
#include "model/seating.hpp"

namespace parlor {

/// What the options dialog sets.
struct Setup {
  Settings options;
  Seating seating;  ///< Until a match is loaded, it may have too few seats or too many: see `fitted`.

  bool operator==(const Setup&) const = default;
};

/// A match as text, from a file, the database or the command line. Nobody has yet asked its game whether it fits.
struct SavedMatch {
  std::string game;
  Setup setup{};
  std::optional<std::uint64_t> seed{};
  std::vector<std::string> moves{};   ///< Chance outcomes included.
  std::vector<std::string> undone{};  ///< The moves that follow, for Redo.
  std::string id{};
  std::string gameVersion{};
  bool assisted = false;
  /// The seating has exactly the match's seats. Otherwise a game for one may have a spare one.
  bool exactSeats = false;
  Player resigned = nobody;  ///< Who gave up after the last move.
  std::string chanceKey{};   ///< See MatchState. It is never written to a file.

  std::vector<std::string> wholeLine() const {
    std::vector<std::string> line = moves;
    line.insert(line.end(), undone.begin(), undone.end());
    return line;
  }

  bool hasSameRules(const SavedMatch& other) const {
    const bool sameSeats =
        exactSeats == other.exactSeats && (!exactSeats || setup.seating.size() == other.setup.seating.size());
    return game == other.game && setup.options == other.setup.options && sameSeats;
  }

  /// Whether it has `other`'s rules, and begins with all of its steps.
  bool continues(const SavedMatch& other) const {
    const std::vector<std::string> steps = other.wholeLine();
    return hasSameRules(other) && std::ranges::mismatch(steps, wholeLine()).in1 == steps.end();
  }

  bool operator==(const SavedMatch&) const = default;
};

}  // namespace parlor
