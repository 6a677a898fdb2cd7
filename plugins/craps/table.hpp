// The chips, and what a casino lets one do with them.
#pragma once

#include "bets.hpp"

namespace craps {

enum class Refusal {
  none,
  tooFewChips,
  pointIsOn,
  needsPoint,
  oddsNeedPoint,
  needsFlatBet,
  overOddsLimit,
  onlyByTravel,
  nothingThere,
  contractBet,
};

/// What the last roll did to one bet.
struct LedgerEntry {
  Fate fate = Fate::stands;
  Chips stake = 0;
  Chips won = 0;
};

class Table {
 public:
  explicit Table(Chips bankroll) : inHand_(bankroll) {}

  Chips inHand() const { return inHand_; }
  Chips onTable() const;
  Chips stake(BetId bet) const { return stakes_[bet]; }
  int point() const { return point_; }
  const LedgerEntry& lastRoll(BetId bet) const { return ledger_[bet]; }

  Refusal whyNotAdd(BetId id, Chips chip) const;
  Refusal whyNotTake(BetId id) const;
  /// Whether the state of play lets chips go on this bet, given enough of them.
  bool isOpen(BetId id) const;
  /// What leaving now would cost.
  Chips forfeit() const;

  void add(BetId bet, Chips chip);
  /// Takes a bet down, with any odds behind it.
  void take(BetId bet);
  void roll(Dice dice);
  /// Takes down what can come down, and forfeits the rest.
  void leave();

 private:
  Chips inHand_;
  int point_ = noPoint;
  std::array<Chips, bets.size()> stakes_{};
  std::array<LedgerEntry, bets.size()> ledger_{};
};

}  // namespace craps
