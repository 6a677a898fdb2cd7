#pragma once

#include <parlor/inspect/state.hpp>
#include <parlor/random.hpp>

namespace parlor::engine {

using inspect::MoveBuffer;
using inspect::State;

/// An even random move, or an outcome of chance by its weight.
inline Move randomMove(const State& state, Random& random) {
  MoveBuffer buffer;
  const std::span<Move> moves = state.legalMoves(buffer);
  const auto count = static_cast<std::uint32_t>(moves.size());
  if (state.toMove() != chance) return moves[random.below(count)];
  return moves[pickWeighted(random, count, [&](std::uint32_t index) { return state.chanceWeight(moves[index]); })];
}

/// Plays at random until the game is over or `most` moves are made. Returns how many the players made.
inline std::uint32_t playOut(State& state, Random& random, std::uint32_t most) {
  if (state.hasPlayout()) return state.playOut(random.next(), most);
  std::uint32_t playersMoves = 0;
  for (std::uint32_t step = 0; step < most && !state.result(); ++step) {
    playersMoves += state.toMove() == chance ? 0 : 1;
    state.makeMove(randomMove(state, random));
  }
  return playersMoves;
}

/// A result for player 0 as `player` sees it. A game of one has only player 0.
constexpr Outcome seenBy(Player player, Outcome forFirst) {
  return player == 1 ? inspect::reversed(forFirst) : forFirst;
}

}  // namespace parlor::engine
