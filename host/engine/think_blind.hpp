#pragma once

#include "base/progress.hpp"
#include "engine/belief.hpp"

namespace parlor::engine {

/// The computer player in a game with secrets. It gets the opening position and the mover's record, and tries each move
/// in worlds that fit. If it finds none in time, it says so and moves at random.
Advice thinkBlind(const State& start, const Record& record, const Search& search, const Progress& progress,
                  std::optional<Belief>& belief);

}  // namespace parlor::engine
