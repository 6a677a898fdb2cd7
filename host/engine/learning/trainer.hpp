#pragma once

#include <deque>

#include "engine/learning/self_play.hpp"

namespace parlor::engine {

/// Learns a game by self-play on several threads. Each thread teaches a copy of its own, and the copies are averaged
/// several times a second (local SGD), so no lock or cache line is shared.
class Trainer {
 public:
  /// Goes on from `known`, which was learned from so many `samples`; or if it is null, starts from nothing.
  Trainer(const State& start, const Costs& costs, const Weights* known, std::uint64_t samples, int threads,
          std::uint64_t seed, const Progress& progress);

  /// Returns how many games it played.
  std::uint64_t train(double seconds, const Progress& progress);

  /// A moving average of the latest parameters, which plays better than any one of them.
  Weights weights() const;
  std::uint64_t samples() const { return samples_; }

  /// How much stronger weights() are than those of the last call, or of the start, in Elo. Neither side searches.
  double measureGain(double seconds, const Progress& progress);

 private:
  struct Worker {
    State start;
    SelfPlay selfPlay;
    Pupil pupil;
    Random random;
    std::size_t owed = 0;  ///< Examples that are yet to be studied.
    std::uint64_t studied = 0;
    std::uint64_t games = 0;
  };

  void work(Worker& worker, Budget budget) const;
  void merge();

  Costs costs_;
  std::shared_ptr<const Architecture> architecture_;
  std::uint64_t samples_;
  Parameters latest_;
  Parameters average_;
  Weights playing_;  // `latest_`, as self-play uses it
  std::deque<Worker> workers_;
  Weights yardstick_;
  double leadOverYardstick_ = 0;
};

}  // namespace parlor::engine
