#pragma once

#include "engine/budget.hpp"
#include "engine/ending.hpp"
#include "model/advice.hpp"

namespace parlor::engine {

/// The middle of some numbers, and how far they stray from it.
struct Spread {
  double mean = 0;
  double deviation = 1;

  /// Maps any number to between 0 and 1, keeping their order. The mean maps to a half.
  double shareOf(double value) const;
};

Spread spreadOf(const std::vector<double>& samples);

/// What a few random games from a position show of the game.
struct Survey {
  bool hasChance = false;
  bool alternates = true;  ///< Two players take turns strictly.
  double repeats = 0;      ///< The share of moves that their player had made before in the same game.
  double choiceBits = 0;   ///< The logarithm of the number of ways in which the players can go on.
  Spread moves;            ///< How many moves the players make until the game is over.
  Spread scores;           ///< The scores at the end of the game.
};

/// The same position and budget always give the same survey.
Survey survey(const State& start, const Costs& costs, Budget& budget);

}  // namespace parlor::engine
