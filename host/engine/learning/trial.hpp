// Matches between two sets of weights. Each opening is played from both sides, with the same luck.
#pragma once

#include "base/progress.hpp"
#include "engine/net/architecture.hpp"
#include "model/advice.hpp"
#include "model/learning.hpp"

namespace parlor::engine {

struct Rivals {
  const Weights* challenger;
  const Weights* holder;  ///< In a trial it may be null, for the computer as it plays with nothing learned.
};

/// Neither side searches, so it gets through thousands of games in a moment.
MatchScore quickMatch(const State& start, const Costs& costs, Rivals rivals, const Stint& stint,
                      const Progress& progress);

/// Both sides search as `best` does, for equal times. The challenger must win a sequential test at a quick pace, and
/// then not fall behind at a slower one, since an edge can shrink with depth.
TrialResult holdTrial(const State& start, const Costs& costs, Rivals rivals, const Stint& stint,
                      const Progress& progress);

}  // namespace parlor::engine
