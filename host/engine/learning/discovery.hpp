#pragma once

#include "engine/budget.hpp"
#include "engine/net/layout.hpp"

namespace parlor::engine {

/// Plays random games from `start`, to find out what its places hold and which symmetries its rules have.
Layout discoverLayout(const State& start, Budget& budget);

}  // namespace parlor::engine
