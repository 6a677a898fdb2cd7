// Random games.
#pragma once

#include <parlor/random.hpp>

#include "engine/budget.hpp"
#include "engine/ending.hpp"
#include "model/advice.hpp"

namespace parlor::engine {

/// A random game that is longer counts as a draw.
inline constexpr std::uint32_t longestPlayout = 1000;

inline constexpr std::int64_t longestCallNanos = 10'000'000;

/// An even random move, or an outcome of chance by its weight.
inline Move randomMove(const State& state, Random& random) {
  MoveBuffer buffer;
  const std::span<Move> moves = state.legalMoves(buffer);
  const auto count = static_cast<std::uint32_t>(moves.size());
  if (state.toMove() != chance) return moves[random.below(count)];
  return moves[pickWeighted(random, count, [&](std::uint32_t index) { return state.chanceWeight(moves[index]); })];
}

/// The same among the moves that the game finds promising.
inline Move anyPromisingMove(const State& state, Random& random, MoveBuffer& buffer) {
  if (state.toMove() == chance) return randomMove(state, random);
  const std::span<Move> moves = state.promisingMoves(buffer);
  return moves[random.below(static_cast<std::uint32_t>(moves.size()))];
}

/// The move of a search's quick game: the game's own choice, if it guides the search.
inline Move guidedMove(const State& state, Random& random) {
  if (state.hasPlayoutMove() && state.toMove() != chance) return state.playoutMove(random.next());
  MoveBuffer buffer;
  return anyPromisingMove(state, random, buffer);
}

inline bool guidesPlayouts(const State& state) { return state.hasPlayoutMove() || state.isGuided(); }

enum class Manner { even, guided };

/// Plays at random until the game is over or `most` steps are made. Returns how many moves the players made.
inline std::uint32_t playInOneCall(State& state, Random& random, std::uint32_t most, Manner manner) {
  const bool isGuided = manner == Manner::guided && guidesPlayouts(state);
  if (state.hasPlayout() && !isGuided) return state.playOut(random.next(), most);
  std::uint32_t playersMoves = 0;
  for (std::uint32_t step = 0; step < most && !state.isOver(); ++step) {
    playersMoves += state.toMove() == chance ? 0 : 1;
    state.makeMove(isGuided ? guidedMove(state, random) : randomMove(state, random));
  }
  return playersMoves;
}

struct Playout {
  std::uint32_t playersMoves = 0;
  bool withinBudget = true;
};

/// The same, but in stretches short enough for a slow game to be stopped, and to show signs of life.
inline Playout playOut(State& state, Random& random, std::uint32_t most, const Costs& costs, Budget& budget,
                       Manner manner = Manner::guided) {
  Playout playout;
  for (std::uint32_t left = most;;) {
    const bool fits = left * costs.randomMoveNanos <= longestCallNanos;
    const std::uint32_t stretch =
        fits ? left : static_cast<std::uint32_t>(std::max<std::int64_t>(longestCallNanos / costs.randomMoveNanos, 1));
    const std::uint32_t moves = playInOneCall(state, random, stretch, manner);
    playout.playersMoves += moves;
    playout.withinBudget = budget.spend((moves + 1) * costs.randomMoveNanos);
    left -= stretch;
    if (left == 0 || !playout.withinBudget || state.result()) return playout;
  }
}

}  // namespace parlor::engine
