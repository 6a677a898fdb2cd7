#include "core/advice.hpp"

#include <sched.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace parlor {

const Verdict& Advice::chosen() const { return *std::ranges::find(verdicts, move, &Verdict::move); }

std::string describe(const Verdict& verdict, const Advice& advice) {
  if (advice.winProbability) return tr("{:.1f}% to win", verdict.score * 100);
  if (!verdict.proven()) {
    if (verdict.simulations == 0) return tr("not examined");
    return tr("about {}%", std::clamp(std::lround(verdict.score * 100), 1L, 99L));
  }
  if (verdict.atLeast == Outcome::draw) return tr("draws");
  const bool wins = verdict.atLeast == Outcome::win;
  if (verdict.movesToWin == 0) return wins ? tr("wins with best play") : tr("loses to best play");
  return wins ? tr("wins in {}", verdict.movesToWin) : tr("loses in {}", verdict.movesToWin);
}

std::string reasonFor(const Advice& advice) {
  const Verdict& chosen = advice.chosen();
  std::string value = describe(chosen, advice);
  if (advice.verdicts.size() == 1) return tr("the only move; {}", value);
  if (advice.winProbability) return value;
  const auto asGood = [&](Outcome outcome) {
    return std::ranges::count_if(advice.verdicts, [&](const Verdict& other) { return other.atMost >= outcome; });
  };
  if (chosen.atMost == Outcome::loss && advice.exact) return tr("every move loses to best play");
  if (chosen.proven() && chosen.atLeast == Outcome::draw && asGood(Outcome::draw) == 1)
    return tr("the only move that draws");
  if (chosen.proven()) return value;
  if (asGood(Outcome::draw) == 1) return tr("every other move loses; {}", value);
  if (std::ranges::all_of(advice.verdicts, [](const Verdict& other) { return other.score == 0; }))
    return tr("a guess, since every game that was tried was lost");
  return value;
}

int allCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace parlor
