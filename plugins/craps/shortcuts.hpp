// The several wagers that one button makes.
#pragma once

#include <vector>

#include "table.hpp"

namespace craps {

inline constexpr std::array<Chips, 4> chipValues{1, 5, 25, 100};

/// One chip added to a bet, or the bet taken down.
struct Wager {
  static constexpr std::size_t takeDown = chipValues.size();

  BetId bet;
  std::size_t action;  ///< A place in `chipValues`, or `takeDown`.
};

using Stakes = std::array<Chips, bets.size()>;

/// Raises each bet towards what is `wanted`, as far as the rules and the bankroll allow.
std::vector<Wager> raiseTo(const Stakes& wanted, Table table);
std::vector<Wager> maxOdds(const Table& table);
/// Takes down all that can come down.
std::vector<Wager> clearBets(Table table);

}  // namespace craps
