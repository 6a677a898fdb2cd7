// What the host asks of the computer player, and what it answers.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <parlor/inspect/state.hpp>
#include <string>
#include <vector>

#include "core/level.hpp"

namespace parlor {

enum class Goal : std::uint8_t {
  chooseMove,  ///< Stop as soon as a best move is certain.
  rateMoves,   ///< Learn as much as time allows about every move.
  solve,       ///< Prove every move, or fail.
};

struct Search {
  Goal goal = Goal::chooseMove;
  Level level = Level::best;
  double seconds = 0;             ///< 0 for the level's own limit.
  std::uint64_t simulations = 0;  ///< If not 0: Monte Carlo search alone, with at most this many.
  int threads = 1;
  std::uint64_t seed = 0;
  bool repeatable = false;  ///< Counts work in place of time, so that a seed always gives the same move.
};

/// What is known of one move, for the player who would make it.
struct Verdict {
  std::string move;
  Outcome atLeast = Outcome::loss;
  Outcome atMost = Outcome::win;
  int movesToWin = 0;  ///< How many of their own moves the winner needs; 0 if not known.
  /// From 0 (lost) to 1 (won). It is an estimate, unless the move is proven or the advice has exact odds.
  double score = 0.5;
  std::uint64_t simulations = 0;

  bool proven() const { return atLeast == atMost; }
  void prove(Outcome outcome) { atLeast = atMost = outcome; }
};

struct Advice {
  std::string move;
  bool exact = false;  ///< No move is better, and its value is proven.
  std::vector<Verdict> verdicts;
  std::optional<double> winProbability;  ///< Player 0's exact odds, in a game of chance that was solved.
  std::uint64_t simulations = 0;
  double seconds = 0;

  const Verdict& chosen() const;
};

struct Tournament {
  std::uint64_t games = 0;
  std::array<Level, 2> players{Level::random, Level::random};
  int threads = 1;
  std::uint64_t seed = 0;
};

struct Totals {
  std::array<std::uint64_t, 2> wins{};
  std::uint64_t draws = 0;
  std::uint64_t unfinished = 0;  ///< Games that were stopped as endless. They count as draws too.
  std::uint64_t moves = 0;
  double seconds = 0;
};

using inspect::nameOf;

/// Why the advised move is advised: "wins in 3", "the only move that draws", "about 62%".
std::string reasonFor(const Advice& advice);

/// What is known of one of the advice's moves. Only an estimate says "about".
std::string describe(const Verdict& verdict, const Advice& advice);

/// How many threads can run at once here.
int allCores();

}  // namespace parlor
