#pragma once

#include <string>
#include <vector>

#include "model/match_state.hpp"

namespace parlor {

/// The tally of a match and its rematches: those of the same game, options and players.
class Series {
 public:
  /// Starts afresh unless `match` is a rematch.
  void begin(const MatchState& match);
  /// Only a match's first ending counts.
  void count(const Standings& ending);

  /// "You 2, O 1, 1 drawn", "Won 2 of 3", "Best of 3: 245". Nothing before a rematch has ended.
  std::string text(const std::vector<std::string>& names, Player you) const;

 private:
  std::string game_;
  Setup setup_;
  bool lowWins_ = false;
  bool isCounted_ = false;
  std::vector<Standings> endings_;
};

}  // namespace parlor
