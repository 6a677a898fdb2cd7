// How hard each level tries, and for how long.
#pragma once

#include "engine/guesses.hpp"
#include "engine/monte_carlo.hpp"

namespace parlor::engine {

/// Even the weakest level takes a win and blocks a threat, so that it never looks silly.
struct Strength {
  int lookAhead;   ///< It sees wins and losses of this many moves,
  int secondLook;  ///< and of this many for the move that it is about to make.
  std::uint64_t simulations;
  Effort alphaBeta;
  Effort expectimax;
  /// In a game with secrets, it tries each move in this many worlds. Hundreds would make `hard` equal `best`.
  std::uint64_t worlds;
  double blindSlips = 0;  ///< How often it then takes any move.
};

inline Strength strengthOf(Level level) {
  constexpr int unlimited = 1000;
  switch (level) {
    case Level::random: return {0, 0, 0, {0}, {0}, 0};
    case Level::easy: return {1, 1, 10, {1, 0.6}, {1, 0.55}, 4, 0.5};
    case Level::medium: return {1, 2, 200, {2}, {1, 0.15}, 10, 0.15};
    case Level::hard: return {1, 3, 10'000, {4}, {1}, 50};
    case Level::best: break;
  }
  return {3, 3, unlimitedSimulations, {unlimited}, {unlimited}, unlimitedSimulations};
}

inline Allowance allowanceFor(const Search& search, const Progress& progress) {
  constexpr double usualSeconds = 0.9;
  constexpr double usualSolveSeconds = 60;
  if (search.seconds > 0) return {progress, search.seconds};
  if (search.simulations != 0) return {progress};
  if (search.goal == Goal::solve) return {progress, usualSolveSeconds};
  return {progress, usualSeconds, search.repeatable};
}

}  // namespace parlor::engine
