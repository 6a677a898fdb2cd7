#include "table.hpp"

#include <numeric>
#include <utility>

namespace craps {

Chips Table::onTable() const { return std::accumulate(stakes_.begin(), stakes_.end(), Chips{0}); }

Refusal Table::whyNotAdd(BetId id, Chips chip) const {
  const Bet& bet = bets[id];
  if (bet.opens == Opens::never) return Refusal::onlyByTravel;
  if (bet.opens == Opens::onComeOut && point_ != noPoint) return Refusal::pointIsOn;
  if (bet.opens == Opens::withPoint && point_ == noPoint) return Refusal::needsPoint;
  if (bet.opens == Opens::behindFlatBet) {
    const Chips flat = stakes_[flatBetOf[id]];
    if (numberOf(bet, point_) == noPoint) return Refusal::oddsNeedPoint;
    if (flat == 0) return Refusal::needsFlatBet;
    if (stakes_[id] + chip > flat * oddsLimit(bet, point_)) return Refusal::overOddsLimit;
  }
  return chip > inHand_ ? Refusal::tooFewChips : Refusal::none;
}

Refusal Table::whyNotTake(BetId id) const {
  if (stakes_[id] == 0) return Refusal::nothingThere;
  return bets[id].is(contract) && numberOf(bets[id], point_) != noPoint ? Refusal::contractBet : Refusal::none;
}

bool Table::isOpen(BetId id) const {
  const Refusal refusal = whyNotAdd(id, 0);
  return refusal == Refusal::none || refusal == Refusal::overOddsLimit;
}

Chips Table::forfeit() const {
  Table left = *this;
  left.leave();
  return inHand_ + onTable() - left.inHand();
}

void Table::add(BetId bet, Chips chip) {
  inHand_ -= chip;
  stakes_[bet] += chip;
}

void Table::take(BetId bet) {
  for (BetId id = 0; id < bets.size(); ++id)
    if (id == bet || flatBetOf[id] == bet) inHand_ += std::exchange(stakes_[id], 0);
}

void Table::roll(Dice dice) {
  ledger_ = {};
  for (BetId id = 0; id < bets.size(); ++id) {
    const Chips stake = stakes_[id];
    if (stake == 0) continue;
    const auto [fate, odds] = settle(bets[id], point_, dice);
    const Chips won = fate == Fate::wins ? stake * odds.won / odds.staked : 0;
    const bool stays = fate == Fate::stands || (fate == Fate::wins && bets[id].is(staysUp));
    const bool comesBack = !stays && (fate == Fate::wins || fate == Fate::pushes);
    inHand_ += won + (comesBack ? stake : 0);
    if (!stays) stakes_[id] = 0;
    ledger_[id] = {fate, stake, won};
  }
  // Only now, or this roll would also settle the bets that it has just moved.
  for (BetId id = 0; id < bets.size(); ++id)
    if (ledger_[id].fate == Fate::travels) stakes_[destination(bets[id], dice.sum())] += ledger_[id].stake;
  point_ = pointAfter(point_, dice.sum());
}

void Table::leave() {
  for (BetId id = 0; id < bets.size(); ++id)
    if (whyNotTake(id) == Refusal::none) take(id);
  stakes_ = {};
}

}  // namespace craps
