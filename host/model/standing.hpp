#pragma once

#include <optional>
#include <parlor/basics.hpp>
#include <span>
#include <string>
#include <vector>

namespace parlor {

/// How a match ended for one seat.
struct Standing {
  Outcome outcome = Outcome::draw;
  int rank = 1;  ///< 1 is first, and seats that tie share a rank.
  bool operator==(const Standing&) const = default;
};

/// One for each seat.
using Standings = std::vector<Standing>;

/// Ranks the seats by their outcomes.
Standings standingsOf(std::span<const Outcome> outcomes);

/// "win", "draw" or "loss", as commands and files have them.
std::string nameOf(Outcome outcome);

/// 1 for a win, a half for a draw, and 0 for a loss.
constexpr double pointsFor(Outcome outcome) { return (static_cast<int>(outcome) + 1) / 2.0; }

}  // namespace parlor
