#pragma once

#include "engine/world.hpp"

namespace parlor::engine {

/// The worlds that one seat holds possible, kept from turn to turn. All of it follows from that seat's record.
struct Belief {
  std::vector<Observation> steps;  ///< The record that it was formed from.
  State settled;                   ///< The last position from which no earlier secret matters.
  std::size_t settledAt = 0;
  std::vector<World> worlds{};
};

}  // namespace parlor::engine
