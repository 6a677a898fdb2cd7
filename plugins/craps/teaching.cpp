#include "teaching.hpp"

#include <cmath>

namespace craps {
namespace {

using std::to_string;

std::string payout(const Bet& bet, int point) {
  if (bet.decided == Decided::field) return "1:1, but 2:1 on 2 and 3:1 on 12";
  const Odds odds = oddsOf(bet, point);
  if (odds.staked != 0) return to_string(odds.won) + ":" + to_string(odds.staked);
  return bet.decided == Decided::likePass ? "2:1 on 4 and 10, 3:2 on 5 and 9, 6:5 on 6 and 8"
                                          : "1:2 on 4 and 10, 2:3 on 5 and 9, 5:6 on 6 and 8";
}

std::string winningRolls(const Bet& bet, int point) {
  const int number = numberOf(bet, point);
  const bool firstRoll = number == noPoint && bet.flatBet.empty();
  const std::string target = number == noPoint ? "the point" : to_string(number);
  switch (bet.decided) {
    case Decided::likePass:
      if (!firstRoll) return "Wins if " + target + " comes before 7.";
      return "Its first roll wins on 7 or 11, and loses on 2, 3 or 12. Any other sum must come again before 7.";
    case Decided::likeDontPass:
      if (!firstRoll) return "Wins if 7 comes before " + target + ".";
      return "Its first roll wins on 2 or 3, pushes on 12, and loses on 7 or 11. After any other sum, 7 must come "
             "first.";
    case Decided::hardWay:
      return "Wins if " + Dice{number / 2, number / 2}.name() + " comes before 7 or any other " + target + ".";
    case Decided::field: return "Wins if the next roll is 2, 3, 4, 9, 10, 11 or 12.";
    case Decided::anySeven: return "Wins if the next roll is 7.";
    case Decided::anyCraps: return "Wins if the next roll is 2, 3 or 12.";
  }
  return {};
}

// A travelled bet has the edge of the bet that it was made as.
std::string edge(const Bet& bet) {
  const Bet& made = bet.opens == Opens::never ? bets[betNamed(bet.name.substr(0, bet.name.rfind('-')))] : bet;
  const long hundredths = std::lround(houseEdge(made) * 10'000);
  if (hundredths == 0) return "none";
  return to_string(hundredths / 100) + "." + to_string(hundredths / 10 % 10) + to_string(hundredths % 10) + "%";
}

}  // namespace

std::string countOfChips(Chips chips) { return to_string(chips) + (chips == 1 ? " chip" : " chips"); }

std::string rulesOfTheTable() {
  const auto edgeOf = [](std::string_view bet) { return edge(bets[betNamed(bet)]); };
  return "Bet play money on two dice. Pick a chip, and then a bet to add it to. To take a bet down, use a right "
         "click, Delete, or a long press. Darkened bets are closed for now. Repeat Bets puts your last bets back.\n\n"
         "The first roll is the come-out. If it is 4, 5, 6, 8, 9 or 10, that is the point, and the puck turns ON until "
         "the point or a 7 comes.\n\n"
         "Pass line: wins on a come-out 7 or 11, and loses on 2, 3 or 12. Then the point wins and 7 loses. It pays "
         "1:1, "
         "and cannot come down once there is a point. The house keeps " +
         edgeOf("pass") +
         ".\n\n"
         "Don't pass: the opposite, but a come-out 12 is a push. The house keeps " +
         edgeOf("dont-pass") +
         ".\n\n"
         "Come and Don't come: the same two bets, made while a point is on. The next roll is their own come-out, and "
         "they travel to their number.\n\n"
         "Odds: more chips behind one of those four bets, once it has a number. The house keeps nothing. Taken odds "
         "pay "
         "2:1 on 4 and 10, 3:2 on 5 and 9, and 6:5 on 6 and 8, up to 3, 4 and 5 times your bet. Laid odds pay the "
         "reverse, up to 6 times your bet.\n\n"
         "Place: wins each time that its number comes before a 7. It pays 9:5 on 4 and 10, 7:5 on 5 and 9, and 7:6 on "
         "6 "
         "and 8. The house keeps from " +
         edgeOf("place-6") + " to " + edgeOf("place-4") +
         ".\n\n"
         "Hard ways: the number must come as a pair, before a 7 or any other way. Hard 4 and 10 pay 7:1, and hard 6 "
         "and "
         "8 pay 9:1. The house keeps from " +
         edgeOf("hard-6") + " to " + edgeOf("hard-4") +
         ".\n\n"
         "Field: one roll. 3, 4, 9, 10 and 11 pay 1:1, 2 pays 2:1, and 12 pays 3:1. The house keeps " +
         edgeOf("field") +
         ".\n\n"
         "Any seven: one roll, paying 4:1. The house keeps " +
         edgeOf("any-seven") +
         ".\n\n"
         "Any craps: one roll of 2, 3 or 12, paying 7:1. The house keeps " +
         edgeOf("any-craps") +
         ".\n\n"
         "Place bets, hard ways and come odds are off on a come-out roll. Payouts round down. Leave when you like: "
         "above "
         "your starting bankroll is a win. Bets that cannot come down are forfeited.";
}

std::string describe(BetId id, int point) {
  static const auto edges = [] {
    std::array<std::string, bets.size()> all;
    std::ranges::transform(bets, all.begin(), edge);
    return all;
  }();
  const Bet& bet = bets[id];
  return std::string(bet.title) + " pays " + payout(bet, point) + ".\n" + winningRolls(bet, point) +
         (bet.is(offOnComeOut) ? " Off on a come-out roll." : "") + "\nHouse edge: " + edges[id] + ".";
}

std::string explain(Refusal refusal, BetId id, const Table& table) {
  const Bet& bet = bets[id];
  const std::string title(bet.title);
  switch (refusal) {
    case Refusal::none: return {};
    case Refusal::tooFewChips: return "You have only " + countOfChips(table.inHand()) + " in hand";
    case Refusal::pointIsOn: return title + " goes on only before the point is set";
    case Refusal::needsPoint: return title + " goes on only after the point is set";
    case Refusal::oddsNeedPoint: return "Odds need a point";
    case Refusal::needsFlatBet:
      return "These odds need a bet to stand behind: " + std::string(bets[flatBetOf[id]].title);
    case Refusal::overOddsLimit: {
      const int limit = oddsLimit(bet, table.point());
      return "These odds can be at most " + to_string(limit) +
             " times the flat bet: " + countOfChips(limit * table.stake(flatBetOf[id]));
    }
    case Refusal::onlyByTravel:
      return std::string("Chips get here only by travelling from ") +
             (bet.decided == Decided::likePass ? "Come" : "Don't come");
    case Refusal::nothingThere: return "You have nothing on " + title;
    case Refusal::contractBet: return title + " cannot come down once it has a point";
  }
  return {};
}

std::string ledger(const Table& table, Dice dice) {
  if (!dice.thrown()) return "None yet";
  std::string lines;
  for (BetId id = 0; id < bets.size(); ++id) {
    const auto [fate, stake, won] = table.lastRoll(id);
    if (fate == Fate::stands) continue;
    lines.append(lines.empty() ? "" : "\n").append(bets[id].title);
    if (fate == Fate::wins) lines += " won " + to_string(won);
    if (fate == Fate::loses) lines += " lost " + to_string(stake);
    if (fate == Fate::pushes) lines += " pushed: " + to_string(stake) + " back";
    if (fate == Fate::travels) lines += " moved " + to_string(stake) + " to the " + to_string(dice.sum());
  }
  return lines.empty() ? "No bet was settled" : lines;
}

std::string summary(const Table& table, Dice dice) {
  Chips won = 0;
  Chips lost = 0;
  for (BetId id = 0; id < bets.size(); ++id) {
    won += table.lastRoll(id).won;
    lost += table.lastRoll(id).fate == Fate::loses ? table.lastRoll(id).stake : 0;
  }
  return "Rolled " + to_string(dice.sum()) + (won > 0 ? ", won " + to_string(won) : "") +
         (lost > 0 ? ", lost " + to_string(lost) : "") + ".";
}

std::string listOfRolls(std::span<const Dice> rolls) {
  std::string list;
  for (const Dice dice : rolls)
    if (dice.thrown()) list.append(list.empty() ? "" : ", ").append(to_string(dice.sum()));
  return list.empty() ? "None yet" : list;
}

}  // namespace craps
