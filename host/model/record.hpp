#pragma once

#include <parlor/inspect/state.hpp>
#include <vector>

#include "model/line.hpp"

namespace parlor {

/// All that the player to move knows of a game with secrets, and so all that the computer is told.
struct Record {
  Player seat = 0;
  std::vector<Observation> steps{};
  std::vector<inspect::NamedMove> moves{};  ///< That are legal now.
  bool operator==(const Record&) const = default;
};

inline std::vector<Observation> observationsOf(const Line& line, Player seat) {
  std::vector<Observation> steps;
  steps.reserve(line.size());
  for (std::size_t index = 0; index < line.size(); ++index) steps.push_back(line[index].reportTo(seat).observed);
  return steps;
}

}  // namespace parlor
