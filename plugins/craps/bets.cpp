#include "bets.hpp"

#include <algorithm>
#include <cstdlib>

namespace craps {
namespace {

int waysToThrow(int sum) { return 6 - std::abs(sum - 7); }

Fate winsIf(bool wins) { return wins ? Fate::wins : Fate::loses; }

Fate fateWhileOn(const Bet& bet, int number, Dice dice) {
  const int sum = dice.sum();
  switch (bet.decided) {
    case Decided::likePass:
    case Decided::likeDontPass: {
      const Decision decision = decide(number, sum);
      if (decision == Decision::undecided) return bet.is(travels) ? Fate::travels : Fate::stands;
      if (bet.decided == Decided::likePass) return winsIf(decision == Decision::shooterWins);
      return sum == 12 ? Fate::pushes : winsIf(decision == Decision::shooterLoses);
    }
    case Decided::hardWay: return sum == number || sum == 7 ? winsIf(dice.first == dice.second) : Fate::stands;
    case Decided::field: return winsIf(sum <= 4 || sum >= 9);
    case Decided::anySeven: return winsIf(sum == 7);
    case Decided::anyCraps: return winsIf(sum <= 3 || sum == 12);
  }
  return Fate::stands;
}

// The average gain on one chip. Rolls that change nothing are left out, as they only delay the result.
double expectedGain(const Bet& bet, int point) {
  double gain = 0;
  int rolls = 0;
  for (parlor::Move outcome = 0; outcome < Dice::outcomes; ++outcome) {
    const Dice dice = Dice::of(outcome);
    const auto [fate, odds] = settle(bet, point, dice);
    const bool getsNumber = bet.is(onTheLine) && point == noPoint;
    if (fate == Fate::stands && !getsNumber) continue;
    ++rolls;
    if (fate == Fate::wins) gain += static_cast<double>(odds.won) / odds.staked;
    if (fate == Fate::loses) gain -= 1;
    if (fate == Fate::stands) gain += expectedGain(bet, dice.sum());
    if (fate == Fate::travels) gain += expectedGain(bets[destination(bet, dice.sum())], point);
  }
  return gain / rolls;
}

}  // namespace

Settlement settle(const Bet& bet, int point, Dice dice) {
  const Fate fate = fateWhileOn(bet, numberOf(bet, point), dice);
  // Odds that are off cannot outlast their flat bet, so they come back when it is settled.
  if (bet.is(offOnComeOut) && point == noPoint)
    return {fate != Fate::stands && !bet.flatBet.empty() ? Fate::pushes : Fate::stands};
  Odds odds = oddsOf(bet, point);
  if (bet.decided == Decided::field) odds.won *= dice.sum() == 2 ? 2 : dice.sum() == 12 ? 3 : 1;
  return {fate, odds};
}

int numberOf(const Bet& bet, int point) { return bet.is(onTheLine) ? point : bet.number; }

Odds oddsOf(const Bet& bet, int point) {
  if (bet.odds.staked != 0 || point == noPoint) return bet.odds;
  // The line's odds pay what come and don't come odds pay on the same number.
  return std::ranges::find_if(bets,
                              [&](const Bet& other) {
                                return other.opens == Opens::behindFlatBet && other.decided == bet.decided &&
                                       other.number == point;
                              })
      ->odds;
}

int oddsLimit(const Bet& bet, int point) {
  return bet.decided == Decided::likePass ? waysToThrow(numberOf(bet, point)) : 6;
}

BetId destination(const Bet& bet, int number) {
  const auto arrives = [&](const Bet& other) {
    return other.opens == Opens::never && other.decided == bet.decided && other.number == number;
  };
  return static_cast<BetId>(std::ranges::find_if(bets, arrives) - bets.begin());
}

double houseEdge(const Bet& bet) {
  constexpr int anyPoint = 4;
  return -expectedGain(bet, bet.opens == Opens::onComeOut ? noPoint : anyPoint);
}

}  // namespace craps
