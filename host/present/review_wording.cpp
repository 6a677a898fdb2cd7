#include "present/review_wording.hpp"

#include <array>
#include <cmath>

#include "base/text.hpp"

namespace parlor {
namespace {

long percentOf(double share) { return std::lround(share * 100); }

/// An estimate is never certain.
long estimateOf(double points) { return std::clamp(percentOf(points), 1L, 99L); }

std::string withArticle(Grade grade) { return (grade == Grade::inaccuracy ? "an " : "a ") + nameOf(grade); }

}  // namespace

std::string titleOf(const Judgement& move) {
  if (!move.isJudged()) return {};
  if (!move.hadChoice) return tr("Forced");
  const std::array titles{tr("Best"), tr("Good"), tr("Inaccuracy"), tr("Mistake"), tr("Blunder")};
  return titles.at(static_cast<std::size_t>(move.grade()));
}

std::string verdictText(const Judgement& move, const std::vector<std::string>& names, Player you) {
  const std::string played =
      tr("{} played {}", move.player == you ? tr("You") : names.at(static_cast<std::size_t>(move.player)), move.move);
  if (!move.isJudged()) return played + ".";
  if (!move.hadChoice) return tr("{}, the only move.", played);
  if (move.grade() == Grade::best) return tr("{}. No move was better.", played);
  if (move.grade() == Grade::good) return tr("{}, a good move. {} was a little better.", played, move.best);
  return tr("{}, {}. {} was better.", played, withArticle(move.grade()), move.best);
}

std::string costText(const Judgement& move) {
  if (!move.hadChoice) return {};
  if (move.couldForce && move.left)
    return move.couldForce == move.left
               ? tr("It is a proven {}.", nameOf(*move.left))
               : tr("It turns a {} into a {}. This is proven.", nameOf(*move.couldForce), nameOf(*move.left));
  if (move.exact)
    return move.loss() == 0 ? tr("The chances are exactly {:.1f}%.", move.points * 100)
                            : tr("The chances fall from {:.1f}% to {:.1f}%. These odds are exact.",
                                 move.bestPoints * 100, move.points * 100);
  const auto standing = [](std::optional<Outcome> proven, double points) {
    return proven ? tr("a proven {}", nameOf(*proven)) : tr("about {}%", estimateOf(points));
  };
  const std::string before = standing(move.couldForce, move.bestPoints);
  const std::string after = standing(move.left, move.points);
  return before == after || move.loss() == 0 ? tr("The chances: {}.", after)
                                             : tr("The chances fall from {} to {}.", before, after);
}

std::string slipsText(const Review& review, Player seat) {
  std::vector<std::string> parts;
  for (const auto& [grade, plural] :
       {std::pair(Grade::blunder, tr("blunders")), std::pair(Grade::mistake, tr("mistakes")),
        std::pair(Grade::inaccuracy, tr("inaccuracies"))})
    if (const std::size_t count = review.countOf(seat, grade); count > 0)
      parts.push_back(fmt::format("{} {}", count, count == 1 ? nameOf(grade) : plural));
  return parts.empty() ? tr("no slips") : listOf(parts);
}

std::string skillAndLuckText(const Review& review, Player seat, const std::vector<std::string>& names, Player you) {
  const std::optional<double> luck = review.luckOf(seat);
  if (!luck) return {};
  const std::string whose = seat == you ? tr("Your") : tr("{}'s", names.at(static_cast<std::size_t>(seat)));
  const std::string source = review.isTwoSided || names.size() == 1 ? tr("Luck") : tr("Luck and the others' play");
  return tr("{} choices cost about {:.2f} of a win. {} {} {:.2f}.", whose, review.lossOf(seat), source,
            *luck >= 0 ? tr("gave") : tr("took"), std::abs(*luck));
}

}  // namespace parlor
