#pragma once

#include "engine/expectimax.hpp"

namespace parlor::engine {

/// Plays by learned weights alone: it takes the turn that leads to the best value, and looks no further.
class QuickPlayer {
 public:
  QuickPlayer(const Weights& weights, const Costs& costs, Budget& budget)
      : judge_(&weights, std::nullopt), search_(judge_, costs, mostBytes, memos, budget) {}
  QuickPlayer(const QuickPlayer&) = delete;
  QuickPlayer& operator=(const QuickPlayer&) = delete;
  ~QuickPlayer() = default;

  /// Throws OutOfTime.
  Move choose(const State& state) {
    const std::span<Move> moves = state.promisingMoves(buffer_);
    if (moves.size() == 1) return moves[0];
    std::pair<double, Move> best{-HUGE_VAL, 0};
    for (const Move move : moves) best = std::max(best, {search_.valueOf(state, move, 1), move});
    return best.second;
  }

  /// The reward that `seat` can expect, from -1 to 1.
  float rewardOf(const State& state, Player seat) {
    return static_cast<float>(2 * judge_.expectationOf(judge_.leadOf(state, seat)) - 1);
  }

 private:
  static constexpr std::size_t mostBytes = 16 << 20;
  static constexpr std::size_t memos = 1 << 13;

  Judge judge_;
  Expectimax search_;
  MoveBuffer buffer_;
};

}  // namespace parlor::engine
