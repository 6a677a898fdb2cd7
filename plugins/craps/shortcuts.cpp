#include "shortcuts.hpp"

#include <limits>

namespace craps {

std::vector<Wager> raiseTo(const Stakes& wanted, Table table) {
  constexpr std::size_t mostAtOnce = 1024;
  std::vector<Wager> wagers;
  for (BetId bet = 0; bet < bets.size(); ++bet) {
    for (std::size_t action = chipValues.size(); action-- > 0;) {
      const Chips chip = chipValues[action];
      while (chip <= wanted[bet] - table.stake(bet) && table.whyNotAdd(bet, chip) == Refusal::none &&
             wagers.size() < mostAtOnce) {
        table.add(bet, chip);
        wagers.push_back({bet, action});
      }
    }
  }
  return wagers;
}

std::vector<Wager> maxOdds(const Table& table) {
  Stakes wanted{};
  for (BetId bet = 0; bet < bets.size(); ++bet)
    if (bets[bet].opens == Opens::behindFlatBet) wanted[bet] = std::numeric_limits<Chips>::max();
  return raiseTo(wanted, table);
}

std::vector<Wager> clearBets(Table table) {
  std::vector<Wager> wagers;
  for (BetId bet = 0; bet < bets.size(); ++bet) {
    if (table.whyNotTake(bet) != Refusal::none) continue;
    table.take(bet);
    wagers.push_back({bet, Wager::takeDown});
  }
  return wagers;
}

}  // namespace craps
