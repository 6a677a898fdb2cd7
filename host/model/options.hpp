// A game's options, between the text that people write and the numbers that plugins take.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "model/game_descriptor.hpp"

namespace parlor {

/// Values as people write them, by key. An option that is left out has its default.
using Settings = std::map<std::string, std::string>;

/// Throws an Error that names an unknown key or a wrong value, and what would be right.
std::vector<std::int32_t> parseOptions(const GameDescriptor& game, const Settings& settings);

/// "2", "2 to 4".
std::string allowedSeats(const GameDescriptor& game);

/// One value as people write it.
std::string optionText(const Option& option, int value);

/// Every option, spelt as the game spells it.
Settings settingsOf(const GameDescriptor& game, const std::vector<std::int32_t>& values);

/// Every option's value under a preset.
std::vector<std::int32_t> valuesOf(const GameDescriptor& game, const tabletop::Preset& preset);

/// The options for people: a preset's name, or those that differ from their defaults; nothing if none does.
std::string variantText(const GameDescriptor& game, const Settings& settings);

}  // namespace parlor
