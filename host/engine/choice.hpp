#pragma once

#include <parlor/random.hpp>

#include "model/advice.hpp"

namespace parlor::engine {

/// Sets the advice's move from its verdicts, and whether that is exact. Between equal verdicts it goes by `gains`, the
/// score after each move, if the game has any.
void chooseMove(Advice& advice, const std::vector<double>& gains, Random& random);

}  // namespace parlor::engine
