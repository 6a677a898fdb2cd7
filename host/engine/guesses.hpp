// What the searchers that stop at a Judge have in common.
#pragma once

#include <span>

#include "engine/searcher.hpp"

namespace parlor::engine {

inline constexpr int deepestPly = 100;

/// How many steps a search goes on while the position is not quiet.
inline constexpr int longestUnrest = 8;

/// Unwinds a search whose budget is used up.
struct OutOfTime {};

/// How far the best of these values is ahead of a middling one, and of the first beyond so many `candidates`. Sure wins
/// and losses are left out.
struct Gaps {
  Gaps(std::span<const double> values, std::size_t candidates);

  double toMiddle = 0;
  double toRest = HUGE_VAL;
};

/// Turns a value for each of the advice's moves into their preferences. Each value is first blurred by up to
/// `tolerance`, so a move that is that close to the best may be preferred, and one that is further behind never is.
void preferByValue(Advice& advice, std::span<const double> values, double tolerance, std::uint64_t seed);

/// Rates the inquiry's moves by its leads, as its level would.
void rateByLeads(Inquiry& inquiry);

}  // namespace parlor::engine
