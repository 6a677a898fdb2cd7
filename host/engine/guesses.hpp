// What the searchers that use a game's heuristic have in common.
#pragma once

#include <parlor/tabletop/heuristic.hpp>
#include <span>

#include "engine/searcher.hpp"

namespace parlor::engine {

inline constexpr double certainWin = tabletop::Heuristic::certainWin;

inline constexpr int deepestPly = 100;

/// Unwinds a search whose budget is used up.
struct OutOfTime {};

/// How hard a level tries with a heuristic.
struct Effort {
  int deepest;
  double slips = 0;  ///< How often it takes any move but one that is seen to lose.
};

/// Turns a value for each of the advice's moves into their preferences. See Effort::slips.
void preferByValue(Advice& advice, std::span<const double> values, double slips, std::uint64_t seed);

/// Takes a value for each of the advice's moves as its expected points.
void estimateByPoints(Advice& advice, std::span<const double> points);

}  // namespace parlor::engine
