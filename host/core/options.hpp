// A game's options, between the text that people write and the numbers that plugins take.
#pragma once

#include <cstdint>
#include <map>
#include <parlor/game_info.hpp>
#include <string>
#include <vector>

namespace parlor {

/// Values as people write them, by key. An option that is left out has its default.
using Settings = std::map<std::string, std::string>;

/// Throws an Error that names an unknown key or a wrong value, and what would be right.
std::vector<std::int32_t> parseOptions(const GameInfo& game, const Settings& settings);

/// Every option, spelt as the game spells it.
Settings settingsOf(const GameInfo& game, const std::vector<std::int32_t>& values);

}  // namespace parlor
