#include "play/coach.hpp"

#include "play/adviser.hpp"

namespace parlor {
namespace {

double secondsForEach(std::size_t moves) {
  constexpr double inAll = 40;
  return std::clamp(inAll / static_cast<double>(moves + 1), 0.04, 0.3);
}

/// What the next move's judgement proves of the position that `move` leads to.
std::optional<Outcome> provenAfter(const Judgement& move, const std::optional<Judgement>& next) {
  if (!next || next->ply != move.ply + 1 || !next->couldForce) return std::nullopt;
  return next->player == move.player ? *next->couldForce : inspect::reversed(*next->couldForce);
}

/// What the next move's judgement makes of the same position, one move deeper.
std::optional<double> estimatedAfter(const Judgement& move, const std::optional<Judgement>& next) {
  if (!next || next->ply != move.ply + 1 || !next->hadChoice) return std::nullopt;
  return next->player == move.player ? next->bestPoints : 1 - next->bestPoints;
}

}  // namespace

Coach::Coach(RulesClient rules, const MatchState& match, Search search, const Progress& progress)
    : rules_(std::move(rules)),
      end_{match.game, match.options, match.timeline.line},
      seats_(match.setup.seating.size()),
      moveCount_(end_.line.movesIn(end_.line.size())),
      search_(std::move(search)) {
  constexpr double secondsToLearn = 1;
  if (!rules_.game().advice) throw Error(whyNoAdvice(rules_.game()));
  search_.goal = Goal::rateMoves;
  if (search_.seconds <= 0) search_.seconds = secondsForEach(moveCount_);
  ending_ = rules_.replay(end_, {}, std::nullopt, {progress.stop}).snapshot.standings;
  if (moveCount_ > 0 && !search_.curve)
    calibration_ = rules_.calibrate({end_.game, end_.options, {}}, secondsToLearn, {progress.stop});
}

Review Coach::blankReview() const {
  Review review(end_.line, seats_, rules_.game().hasSecrets);
  review.ending = ending_;
  return review;
}

std::size_t Coach::indexAfter(std::size_t judged) const {
  return rules_.game().hasSecrets ? judged : moveCount_ - 1 - judged;
}

Judgement Coach::judge(Judgement move, const std::optional<Judgement>& next, const Progress& progress) const {
  const Position position{end_.game, end_.options, end_.line.first(move.ply)};
  move.left = provenAfter(move, next);
  move.hadChoice = rules_.replay(position, {}, std::nullopt, {progress.stop}).snapshot.legalMoves.size() > 1;
  if (!move.hadChoice) {
    move.best = move.move;
    move.exact = true;
    move.couldForce = move.left;
    return move;
  }
  Search search = search_;
  search.seed = scramble(search.seed + move.ply);
  search.focus = Focus{move.move, move.left};
  if (!calibration_.stages.empty()) search.curve = calibration_.after(move.ply);
  Advice advice = rules_.think(position, search, {progress.stop});
  // Where the game turned just past the search's horizon, the move is taken as it proved, and the others get longer.
  constexpr double surprise = 0.2;
  const std::optional<double> later = advice.searcher == "alpha-beta" ? estimatedAfter(move, next) : std::nullopt;
  if (later && std::abs(*later - advice.verdictOn(move.move).score) > surprise) {
    search.focus = Focus{move.move, move.left, later};
    search.seconds *= 3;
    advice = rules_.think(position, search, {progress.stop});
  }
  const Verdict& best = advice.chosen();
  const Verdict& played = advice.verdictOn(move.move);
  const bool hasOdds = played.odds.has_value();
  // Exact odds that differ by less are equal but for rounding.
  const bool wasAsGood = played.score >= best.score - 1e-9;
  move.best = wasAsGood ? move.move : best.move;
  move.points = played.score;
  move.bestPoints = wasAsGood ? played.score : best.score;
  move.exact = advice.exact && (played.proven() || hasOdds);
  if (advice.exact && best.proven()) move.couldForce = best.atLeast;
  if (played.proven()) move.left = played.atLeast;
  return move;
}

Review Coach::review(const Progress& progress) const {
  Review review = blankReview();
  for (std::size_t judged = 0; judged < moveCount_; ++judged) {
    progress.checkIn(static_cast<double>(judged) / static_cast<double>(moveCount_));
    const std::size_t index = indexAfter(judged);
    review.moves[index] = judge(review.moves[index], moveAfter(review, index), progress);
  }
  return review;
}

}  // namespace parlor
