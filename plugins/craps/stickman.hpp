// What the crew of the table says.
#pragma once

#include <string>

#include "table.hpp"

namespace craps {

/// The stickman's call, when `point` was the point before the throw.
std::string callOf(Dice dice, int point);

/// Nothing, unless a win of this bet would be rounded down.
std::string roundingWarning(BetId id, const Table& table);

/// What a learner would do well to do now.
std::string suggestion(const Table& table);

}  // namespace craps
