#pragma once

#include <cstdint>
#include <parlor/game_info.hpp>
#include <string>
#include <vector>

namespace parlor {

/// A name and the pieces that go with it, such as X and its crosses. Each seat plays one side.
using Side = Seat;

/// What the host knows of a game without asking its runner.
struct GameDescriptor {
  std::string id;
  std::string name;
  std::string version;
  std::string author;
  std::string rules;
  std::vector<Side> sides;
  std::vector<Option> options;
  std::vector<Panel> removedPanels;
  bool advice = true;

  std::size_t seatCount() const { return sides.size(); }
  bool offers(Panel panel) const { return std::ranges::count(removedPanels, panel) == 0; }
  bool operator==(const GameDescriptor&) const = default;
};

}  // namespace parlor
