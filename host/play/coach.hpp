#pragma once

#include "model/match_state.hpp"
#include "model/review.hpp"
#include "rules/rules_client.hpp"

namespace parlor {

/// Judges the moves of one match, undone ones included. Its calls block and change nothing, so any thread may make
/// them.
class Coach {
 public:
  /// First it learns what the game's numbers are worth, unless `search` has a curve. That also gives threads, a seed,
  /// and the seconds for each move; with 0 seconds, a long match gets less for each. Throws an Error if the game has no
  /// best moves.
  Coach(RulesClient rules, const MatchState& match, Search search, const Progress& progress);

  /// With no move judged yet.
  Review blankReview() const;

  /// The index of the move to judge when `judged` moves have been. Going backwards, each proof serves the move before
  /// it. With secrets nothing is proven, and going forwards keeps what each player has worked out.
  std::size_t indexAfter(std::size_t judged) const;

  /// `next` is the players' next move, if there is one.
  Judgement judge(Judgement move, const std::optional<Judgement>& next, const Progress& progress) const;

  /// Judges every move.
  Review review(const Progress& progress) const;

 private:
  RulesClient rules_;
  Position end_;
  std::size_t seats_;
  std::size_t moveCount_;
  Search search_;
  Standings ending_;
  Calibration calibration_;
};

/// The move after the one at `index`, if there is one.
inline std::optional<Judgement> moveAfter(const Review& review, std::size_t index) {
  return index + 1 < review.moves.size() ? std::optional(review.moves[index + 1]) : std::nullopt;
}

}  // namespace parlor
