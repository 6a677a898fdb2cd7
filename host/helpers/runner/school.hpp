#pragma once

#include <mutex>

#include "engine/learning/trainer.hpp"
#include "helpers/runner/weights_keeper.hpp"

namespace parlor::runner {

/// Answers the requests about learning. The host asks for a few seconds at a time, and stores what comes of each, so
/// the school keeps its Trainer from one to the next. Any threads may call it at once.
class School {
 public:
  Lesson teach(const protocol::Learn& request, const inspect::State& start, Knowledge known, const Progress& progress);
  TrialResult examine(const protocol::Trial& request, const inspect::State& start, const Knowledge& known,
                      const Progress& progress);

 private:
  /// The trainer that gave this pupil, if it is still here. Any other is dropped.
  std::unique_ptr<engine::Trainer> takeTrainerOf(const WeightsBytes& pupil);

  std::mutex mutex_;
  std::unique_ptr<engine::Trainer> trainer_;
  WeightsBytes lastPupil_;
};

}  // namespace parlor::runner
