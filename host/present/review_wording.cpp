#include "present/review_wording.hpp"

#include <array>
#include <cmath>

#include "base/text.hpp"

namespace parlor {
namespace {

/// An estimate is never certain.
int estimateOf(double points) { return std::clamp(percentOf(points), 1, 99); }

std::string withArticle(Grade grade) { return (grade == Grade::inaccuracy ? "an " : "a ") + nameOf(grade); }

}  // namespace

std::string titleOf(const Judgement& turn) {
  if (!turn.isJudged()) return {};
  if (!turn.hadChoice) return tr("Forced");
  if (turn.isUnsure) return tr("Unsure");
  const std::array titles{tr("Best"), tr("Good"), tr("Inaccuracy"), tr("Mistake"), tr("Blunder")};
  return titles.at(static_cast<std::size_t>(turn.grade()));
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

std::string ReviewWords::nameOf(Player seat) const {
  return seat == you ? tr("You") : names.at(static_cast<std::size_t>(seat));
}

std::string ReviewWords::chancesOf(Player seat) const {
  return seat == you ? tr("Your chances") : tr("{}'s chances", nameOf(seat));
}

std::string ReviewWords::verdict(const Judgement& turn) const {
  const std::string played = fmt::format("{} {}", nameOf(turn.player), wordsOf(turn.played(), turn.player).deed());
  if (!turn.isJudged()) return played + ".";
  if (!turn.hadChoice) return tr("{}, the only move.", played);
  if (turn.isUnsure) return tr("{}. The coach cannot tell whether there was anything better.", played);
  if (turn.grade() == Grade::best)
    return tr(turn.isExact() ? "{}. Nothing was better." : "{}. The coach found nothing better.", played);
  const TurnWords best = wordsOf(turn.best, turn.player);
  if (turn.grade() == Grade::good) return tr("{}, which is good. {} was a little better.", played, best.quoted());
  return tr("{}, {}. {} was better.", played, withArticle(turn.grade()), best.quoted());
}

std::string ReviewWords::cost(const Judgement& turn, Player charted) const {
  if (!turn.hadChoice || turn.isUnsure) return {};
  if (turn.couldForce && turn.left)
    return turn.couldForce == turn.left ? tr("It is a proven {} for {}.", parlor::nameOf(*turn.left),
                                             turn.player == you ? tr("you") : nameOf(turn.player))
                                        : tr("It turns a {} into a {}. This is proven.",
                                             parlor::nameOf(*turn.couldForce), parlor::nameOf(*turn.left));
  const Player seat = review.isTwoSided ? charted : turn.player;
  const double before = seat == turn.player ? turn.bestPoints : 1 - turn.bestPoints;
  const double after = seat == turn.player ? turn.points() : 1 - turn.points();
  if (turn.isExact())
    return turn.loss() == 0 ? tr("{} are exactly {:.1f}%.", chancesOf(seat), after * 100)
                            : tr(after < before ? "{} fall from {:.1f}% to {:.1f}%. These odds are exact."
                                                : "{} rise from {:.1f}% to {:.1f}%. These odds are exact.",
                                 chancesOf(seat), before * 100, after * 100);
  if (estimateOf(before) == estimateOf(after)) return tr("{} are about {}%.", chancesOf(seat), estimateOf(after));
  return tr(after < before ? "{} fall from about {}% to about {}%." : "{} rise from about {}% to about {}%.",
            chancesOf(seat), estimateOf(before), estimateOf(after));
}

std::string ReviewWords::reply(std::size_t index) const {
  // An answer explains a slip only if it comes next, and from somebody who could see it.
  const Judgement& turn = review.turns[index];
  const bool goesOn = index + 1 < review.turns.size() && review.turns[index + 1].player == turn.player;
  const Judgement* answer = turn.isSlip() && !goesOn && !review.hasSecrets ? review.replyTo(index) : nullptr;
  if (answer == nullptr) return {};
  const TurnWords best = wordsOf(answer->best, answer->player);
  const std::string whose = answer->player == you ? tr("Your") : tr("{}'s", nameOf(answer->player));
  return tr("{} best answer is {}.", whose, best.quoted());
}

std::string ReviewWords::attempt(const Judgement& turn) const {
  const std::string played = tr("You {}", wordsOf(turn.played(), turn.player).deed());
  if (turn.isSlip()) return tr("{}, which is {} too. Try again.", played, withArticle(turn.grade()));
  if (turn.isUnsure) return tr("{}. The coach can find no sure fault with that.", played);
  return tr(turn.grade() == Grade::best ? "Well found! {}, and nothing is better." : "Well found! {}, which is good.",
            played);
}

std::string ReviewWords::account(Player seat) const {
  const std::optional<Account> sums = review.hasLuck ? review.accountOf(seat) : std::nullopt;
  if (!sums) return {};
  const auto change = [](int percent) {
    return fmt::format("{}{}", percent < 0 ? "−" : percent > 0 ? "+" : "", std::abs(percent));
  };
  std::vector parts{tr(seat == you ? "your choices {}" : "their choices {}", change(-sums->ownLosses))};
  if (review.isTwoSided) parts.push_back(tr("the other side's {}", change(sums->othersLosses)));
  parts.push_back(
      tr(review.isTwoSided || names.size() == 1 ? "luck {}" : "luck and the others' play {}", change(sums->luck())));
  return tr("{} went from {}% to {}%. In percentage points: {}.", chancesOf(seat), sums->start, sums->end,
            listOf(parts));
}

}  // namespace parlor
