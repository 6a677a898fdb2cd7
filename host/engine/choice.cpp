#include "engine/choice.hpp"

#include <cmath>

namespace parlor::engine {
namespace {

/// Why one move is better than another. Each criterion counts only where those above it are equal.
struct Merit {
  bool surelyWins;
  bool mayNotLose;
  bool scoreIsTrusted;  ///< A score from few simulations is mostly luck.
  std::int64_t expectedPoints;
  Outcome guaranteed;
  int timing;  ///< Sooner is better for a win, and later for a loss.
  double preference;
  double gain;
  std::uint64_t lot;

  auto operator<=>(const Merit&) const = default;  // NOLINT(modernize-use-nullptr): it misreads <=>
};

int timingOf(const Verdict& verdict) {
  constexpr int farOff = 1 << 20;
  const int moves = verdict.movesToWin == 0 && !verdict.endsGame ? farOff : verdict.movesToWin;
  if (verdict.atLeast == Outcome::win) return -moves;
  return verdict.atMost == Outcome::loss ? moves : 0;
}

/// A proof or exact odds outweigh a preference.
double worthOf(const Verdict& verdict) {
  if (verdict.odds || !verdict.preference) return verdict.score;
  return std::clamp(*verdict.preference, pointsFor(verdict.atLeast), pointsFor(verdict.atMost));
}

}  // namespace

void chooseMove(Advice& advice, const std::vector<double>& gains, Random& random) {
  constexpr double precision = 1e11;  // Exact odds that differ by less are equal but for rounding.
  std::uint64_t mostTried = 0;
  for (Verdict& verdict : advice.verdicts) {
    const double score = verdict.odds ? verdict.odds->points : verdict.score;
    verdict.score = std::clamp(score, pointsFor(verdict.atLeast), pointsFor(verdict.atMost));
    if (!verdict.proven()) mostTried = std::max(mostTried, verdict.simulations);
  }
  std::vector<Merit> merits;
  for (const Verdict& verdict : advice.verdicts) {
    merits.push_back({.surelyWins = verdict.atLeast == Outcome::win,
                      .mayNotLose = verdict.atMost > Outcome::loss,
                      .scoreIsTrusted = verdict.atLeast > Outcome::loss || verdict.simulations * 2 >= mostTried,
                      .expectedPoints = std::llround(worthOf(verdict) * precision),
                      .guaranteed = verdict.atLeast,
                      .timing = timingOf(verdict),
                      .preference = verdict.preference.value_or(0),
                      .gain = gains.empty() ? 0 : gains[merits.size()],
                      .lot = random.next()});
  }
  const Verdict& best = advice.verdicts[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())];
  advice.move = best.move;
  const auto couldBeBetter = [&](const Verdict& other) { return other.atMost > best.atLeast; };
  advice.exact = best.odds || std::ranges::none_of(advice.verdicts, couldBeBetter);
}

}  // namespace parlor::engine
