#pragma once

#include <parlor/random.hpp>

#include "model/advice.hpp"

namespace parlor::engine {

/// Sets the advice's move from its verdicts, and whether that is exact.
void chooseMove(Advice& advice, Random& random);

}  // namespace parlor::engine
