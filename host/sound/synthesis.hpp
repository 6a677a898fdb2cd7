// Parlor's sounds are computed, so there are no files to ship or to decode.
#pragma once

#include <span>
#include <vector>

#include "model/sound.hpp"

namespace parlor {

inline constexpr int samplesASecond = 22'050;

/// One channel. A sound that follows a move, such as the ending's, begins with the silence that leaves room for it.
using Samples = std::vector<std::int16_t>;

/// All of `sounds`, started together.
Samples samplesOf(std::span<const Sound> sounds);

}  // namespace parlor
