#include "present/review_wording.hpp"

#include <array>
#include <cmath>

#include "base/text.hpp"
#include "present/turn_wording.hpp"

namespace parlor {
namespace {

long percentOf(double share) { return std::lround(share * 100); }

/// An estimate is never certain.
long estimateOf(double points) { return std::clamp(percentOf(points), 1L, 99L); }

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
  const std::string played =
      fmt::format("{} {}", nameOf(turn.player), TurnWords(turn.played(), names, turn.player).deed());
  if (!turn.isJudged()) return played + ".";
  if (!turn.hadChoice) return tr("{}, the only move.", played);
  if (turn.isUnsure) return tr("{}. The coach cannot tell whether there was anything better.", played);
  if (turn.grade() == Grade::best)
    return tr(turn.isExact() ? "{}. Nothing was better." : "{}. The coach found nothing better.", played);
  const TurnWords best(turn.best, names, turn.player);
  if (turn.grade() == Grade::good)
    return tr(best.isDeed ? "{}, which is good. The coach {}, a little better."
                          : "{}, which is good. {} was a little better.",
              played, best.text);
  return tr(best.isDeed ? "{}, {}. In its place, the coach {}." : "{}, {}. {} was better.", played,
            withArticle(turn.grade()), best.text);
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
  const Judgement* answer = review.turns[index].isSlip() ? review.replyTo(index) : nullptr;
  if (answer == nullptr) return {};
  const TurnWords best(answer->best, names, answer->player);
  const std::string whose = answer->player == you ? tr("Your") : tr("{}'s", nameOf(answer->player));
  return tr(best.isDeed ? "{} best answer: the coach {}." : "{} best answer is {}.", whose, best.text);
}

std::string ReviewWords::attempt(const Judgement& turn) const {
  const std::string played = tr("You {}", TurnWords(turn.played(), names, turn.player).deed());
  if (turn.isSlip()) return tr("{}, which is {} too. Try again.", played, withArticle(turn.grade()));
  if (turn.isUnsure) return tr("{}. The coach can find no sure fault with that.", played);
  return tr(turn.grade() == Grade::best ? "Well found! {}, and nothing is better." : "Well found! {}, which is good.",
            played);
}

std::string ReviewWords::account(Player seat) const {
  const std::optional<Account> exact = review.hasLuck ? review.accountOf(seat) : std::nullopt;
  if (!exact) return {};
  // Luck is worked out from the rounded figures, so that those which are shown add up.
  const auto [start, end, own, others] = std::array{percentOf(exact->start), percentOf(exact->end),
                                                    percentOf(exact->ownLosses), percentOf(exact->othersLosses)};
  const std::string rest = review.isTwoSided || names.size() == 1 ? tr("luck") : tr("luck and the others' play");
  const std::string byOthers = review.isTwoSided ? tr(", the other side's +{}", others) : "";
  return tr("{} went from {}% to {}%: {} choices −{}{}, {} {}{}.", chancesOf(seat), start, end,
            seat == you ? tr("your") : tr("own"), own, byOthers, rest, end - start + own - others < 0 ? "−" : "+",
            std::abs(end - start + own - others));
}

}  // namespace parlor
