#pragma once

#include <limits>

#include "engine/searcher.hpp"

namespace parlor::engine {

inline constexpr std::uint64_t unlimitedSimulations = std::numeric_limits<std::int64_t>::max();

struct MonteCarloPlan {
  std::uint64_t simulations = unlimitedSimulations;
  int threads = 1;
  /// If given, the first thread runs this before its own tree: for half of the time if it is the only one.
  Searcher solver = nullptr;
};

/// Estimates each move's score from random games, and proves what it can on the way.
void searchMonteCarlo(Inquiry& inquiry, Budget& budget, const MonteCarloPlan& plan);

}  // namespace parlor::engine
