#include "model/level.hpp"

#include "base/text.hpp"

namespace parlor {

std::string nameOf(Level level) {
  constexpr std::array names{"random", "easy", "medium", "hard", "best"};
  return names.at(static_cast<std::size_t>(level));
}

std::string titleOf(Level level) {
  const std::array titles{tr("Random"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Best")};
  return titles.at(static_cast<std::size_t>(level));
}

std::optional<Level> levelNamed(std::string_view name) {
  for (const Level level : allLevels)
    if (sameName(trimmed(name), nameOf(level))) return level;
  return std::nullopt;
}

}  // namespace parlor
