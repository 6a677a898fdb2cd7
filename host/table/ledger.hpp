#pragma once

#include <set>

#include "model/round.hpp"
#include "model/tally.hpp"

namespace parlor {

/// What follows from a table's matches as they stand: the tally, whose turn it is to sit out, and who has secrets to
/// keep. None of it is stored, so none of it can disagree with the matches.
class Ledger {
 public:
  /// Takes the place of whatever was noted of this round.
  void note(int number, const Round& round);
  /// For wins that release 2 counted, whose matches are not known.
  void carryOver(PersonId person, const std::string& name, int wins);
  void rename(PersonId person, const std::string& name) { tally_.rename(whoIs(person), name); }

  const Tally& tally() const { return tally_; }
  bool isEmpty() const { return lastRound_ < 0; }
  int nextRound() const { return std::max(lastRound_, 0) + 1; }
  /// The highest id that any match knows.
  PersonId lastPerson() const { return lastPerson_; }

  /// Whether they played in each of the last few matches, finished or not, the latest first.
  std::vector<bool> recentTurnsOf(PersonId person) const;
  /// Whether they have a seat in an unfinished match of a game with secrets.
  bool hasSecrets(PersonId person) const;

  static std::string whoIs(PersonId person) { return std::to_string(person); }

 private:
  Tally tally_;
  std::map<int, std::set<PersonId>> players_;
  std::map<int, std::set<PersonId>> keepersOfSecrets_;
  int lastRound_ = -1;
  PersonId lastPerson_ = noPerson;
};

}  // namespace parlor
