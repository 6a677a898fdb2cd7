// Playing many games, and counting them.
#pragma once

#include <vector>

#include "core/advice.hpp"
#include "engine/budget.hpp"
#include "engine/playout.hpp"

namespace parlor::engine {

/// Plays whole games from `start`. The totals follow from the seed, whatever the number of threads.
Totals simulate(const State& start, const Tournament& tournament, const Watcher& watcher);

/// How many sequences of 1, 2, ... `depth` moves there are from `start`.
std::vector<std::uint64_t> perft(const State& start, int depth, const Watcher& watcher);

/// A position that makes a good picture: well into a random game, with much still to play for.
State typicalPosition(const State& start);

}  // namespace parlor::engine
