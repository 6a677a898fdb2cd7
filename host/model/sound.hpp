#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parlor {

enum class Sound : std::uint8_t { place, capture, dice, cards, chips, yourTurn, bigMoment, win, draw, loss };

/// As guests' pages know them, in the order of Sound.
inline constexpr std::array<std::string_view, 10> soundNames{"place",     "capture",    "dice", "cards", "chips",
                                                             "your-turn", "big-moment", "win",  "draw",  "loss"};

constexpr std::string_view nameOf(Sound sound) { return soundNames.at(static_cast<std::size_t>(sound)); }

}  // namespace parlor
