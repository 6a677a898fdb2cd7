#pragma once

#include <optional>
#include <parlor/basics.hpp>
#include <string>
#include <vector>

namespace parlor {

/// How a match ended for one seat.
struct Standing {
  Outcome outcome = Outcome::draw;
  int rank = 1;  ///< 1 is first, and seats that tie share a rank.
  std::optional<int> score{};
  bool operator==(const Standing&) const = default;
};

/// One for each seat.
using Standings = std::vector<Standing>;

/// "win", "draw" or "loss", as commands and files have them.
std::string nameOf(Outcome outcome);

/// Reads what nameOf wrote.
std::optional<Outcome> outcomeNamed(std::string_view name);

/// "1st", "2nd", ...
std::string ordinal(int rank);

/// 1 for a win, a half for a draw, and 0 for a loss.
constexpr double pointsFor(Outcome outcome) { return (static_cast<int>(outcome) + 1) / 2.0; }

}  // namespace parlor
