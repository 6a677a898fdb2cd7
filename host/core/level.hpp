#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace parlor {

enum class Level : std::uint8_t { random, easy, medium, hard, best };

inline constexpr std::array allLevels{Level::random, Level::easy, Level::medium, Level::hard, Level::best};

/// Who makes a seat's moves: the computer at some level, or a human if there is no level.
using Controller = std::optional<Level>;
inline constexpr Controller human = std::nullopt;

/// The word in commands and files: "human", "easy", ...
std::string nameOf(Controller controller);

/// The word in the window, translated.
std::string titleOf(Controller controller);

/// Reads what nameOf wrote, in any letter case. Throws an Error that lists the right words.
Controller parseController(std::string_view name);

}  // namespace parlor
