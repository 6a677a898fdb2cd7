#pragma once

#include "base/progress.hpp"
#include "engine/ending.hpp"
#include "model/calibration.hpp"

namespace parlor::engine {

/// Learns from quick games how a lead turns into expected points. In a game for one with a score, those are the share
/// of such games that end with a lower score.
Calibration calibrate(const State& start, double seconds, const Progress& progress);

}  // namespace parlor::engine
