#pragma once

#include <array>
#include <cstdint>

namespace chomp {

inline constexpr int maxSide = 16;

/// What is left of the bar: the length of each row, top first. No row is longer than the one above.
using Bar = std::array<std::uint8_t, maxSide>;

}  // namespace chomp
