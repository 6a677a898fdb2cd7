#include "core/level.hpp"

#include <parlor/inspect/text.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

namespace parlor {

std::string nameOf(Controller controller) {
  constexpr std::array names{"random", "easy", "medium", "hard", "best"};
  return controller ? names.at(static_cast<std::size_t>(*controller)) : "human";
}

std::string titleOf(Controller controller) {
  const std::array titles{tr("Random"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Best")};
  return controller ? titles.at(static_cast<std::size_t>(*controller)) : tr("Human");
}

Controller parseController(std::string_view name) {
  const std::string word = inspect::lowerCase(trimmed(name));
  if (word == nameOf(human)) return human;
  for (const Level level : allLevels)
    if (word == nameOf(level)) return level;
  throw Error(tr("unknown player \"{}\": use human, random, easy, medium, hard or best", oneLine(name, 40)));
}

}  // namespace parlor
