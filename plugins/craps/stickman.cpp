#include "stickman.hpp"

#include <numeric>

namespace craps {
namespace {

std::string nameOfThrow(Dice dice) {
  const std::array<std::string, 11> names{"Two craps, aces", "Three craps", "Four", "Five",      "Six",         "Seven",
                                          "Eight",           "Nine",        "Ten",  "Yo eleven", "Twelve craps"};
  const std::string& name = names.at(static_cast<std::size_t>(dice.sum() - 2));
  if (!canBePoint(dice.sum()) || dice.sum() % 2 == 1) return name;
  return name + (dice.first == dice.second ? ", the hard way" : ", easy");
}

Chips stakeOn(const Table& table, std::string_view bet) { return table.stake(betNamed(bet)); }

}  // namespace

std::string callOf(Dice dice, int point) {
  const std::string name = nameOfThrow(dice);
  switch (decide(point, dice.sum())) {
    case Decision::shooterWins: return name + (point == noPoint ? ": front line winner!" : ": winner! Pay the line");
    case Decision::shooterLoses: return point == noPoint ? name + ": line away" : "Seven out! Line away";
    case Decision::undecided: break;
  }
  if (point == noPoint) return name + ": mark the point";
  return name + (dice.sum() <= 4 || dice.sum() >= 9 ? ": pay the field" : ": no field");
}

std::string roundingWarning(BetId id, const Table& table) {
  const Odds odds = oddsOf(bets[id], table.point());
  const Chips stake = table.stake(id);
  if (odds.staked == 0 || stake * odds.won % odds.staked == 0) return {};
  const Chips won = stake * odds.won / odds.staked;
  return std::to_string(stake) + " on " + std::string(bets[id].title) + " is rounded down: it pays " +
         (won == stake ? "even money" : std::to_string(won)) + ". Bet in multiples of " +
         std::to_string(odds.staked / std::gcd(odds.won, odds.staked));
}

std::string suggestion(const Table& table) {
  const bool onTheLine = stakeOn(table, "pass") + stakeOn(table, "dont-pass") > 0;
  if (table.inHand() == 0) return "All your chips are on the table. Roll.";
  for (BetId id = 0; id < bets.size(); ++id)
    if (bets[id].opens == Opens::behindFlatBet && table.stake(id) == 0 && table.whyNotAdd(id, 1) == Refusal::none)
      return std::string(bets[id].decided == Decided::likePass ? "Take" : "Lay") + " odds behind " +
             std::string(bets[flatBetOf[id]].title) + ": the house has no edge on them. Max Odds does it for you.";
  for (BetId id = 0; id < bets.size(); ++id)
    if (const std::string warning = roundingWarning(id, table); !warning.empty()) return warning + ".";
  if (table.point() == noPoint)
    return onTheLine ? "Roll. Any sum but 2, 3, 7, 11 or 12 becomes the point."
                     : "Put a few chips on the pass line. The house keeps only 1.41% of it.";
  if (onTheLine) return "Roll until " + std::to_string(table.point()) + " or 7 comes. For more action, bet on Come.";
  return "The line is closed until this point is settled. Come is the same bet, and it is open.";
}

}  // namespace craps
