#pragma once

#include "base/progress.hpp"
#include "engine/ending.hpp"
#include "model/advice.hpp"

namespace parlor::engine {

/// Times the rules from `start`. It takes a few milliseconds, or a few calls of a slow game.
Costs measureCosts(const State& start, const Progress& progress);

}  // namespace parlor::engine
