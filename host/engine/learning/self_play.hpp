#pragma once

#include "engine/learning/pupil.hpp"
#include "engine/learning/quick_player.hpp"

namespace parlor::engine {

/// Plays games against itself, and keeps the latest positions with what came of them (TD(λ) with a replay buffer).
class SelfPlay {
 public:
  SelfPlay(const State& start, const Architecture& architecture, std::size_t capacity);

  /// Plays on until the game in hand is over, and returns how many examples it gave. Throws OutOfTime, after which
  /// another call goes on with the same game.
  std::size_t finishGame(QuickPlayer& player, Random& random);

  Example anyExample(Random& random) const;

 private:
  using Values = std::array<float, inspect::limit::seats>;

  /// A quiet position of the game in hand.
  struct Visit {
    Player viewer;
    float guess;
    Values values;
    bool wasLeftAtRandom = false;  ///< What followed then says nothing of its worth.
  };

  struct Kept {
    std::uint8_t bank;
    float guess;
    float target;
  };

  void noteVisit(QuickPlayer& player, Random& random);
  Move nextMove(QuickPlayer& player, Random& random);
  std::size_t keepExamples();

  const Architecture& architecture_;
  const std::size_t places_;
  const std::size_t capacity_;
  State start_;

  State state_;
  std::uint32_t steps_ = 0;
  std::uint32_t randomOpening_ = 0;  // how many more moves are made at random
  std::vector<Visit> visits_;
  std::vector<std::uint8_t> visitedKinds_;

  std::vector<Kept> kept_;
  std::vector<std::uint8_t> keptKinds_;
  std::size_t everKept_ = 0;
};

}  // namespace parlor::engine
