#include "engine/guesses.hpp"

#include "engine/levels.hpp"
#include "engine/playout.hpp"

namespace parlor::engine {
namespace {

bool isGuess(double value) { return std::abs(value) < certainWin; }

/// How much a careless turn usually changes the lead, from here. It is the yardstick for a judge of any scale.
double usualSwing(const State& root, Judge& judge) {
  constexpr int games = 6;
  constexpr int turnsEach = 6;
  constexpr int stepsEach = 60;
  Random random(1);
  MoveBuffer buffer;
  std::vector<double> swings;
  for (int game = 0; game < games; ++game) {
    State state = root;
    std::optional<double> last;
    for (int step = 0, turns = 0; step < stepsEach && turns < turnsEach && !state.isOver(); ++step) {
      if (judge.isQuiet(state)) {
        const double lead = judge.leadOf(state, root.toMove());
        if (last && lead != *last) swings.push_back(std::abs(lead - *last));
        last = lead;
        ++turns;
      }
      state.makeMove(anyPromisingMove(state, random, buffer));
    }
  }
  std::ranges::sort(swings);
  return swings.empty() ? 0 : swings[swings.size() / 2];
}

}  // namespace

double gapOf(std::span<const double> values) {
  std::vector<double> guesses;
  std::ranges::copy_if(values, std::back_inserter(guesses), isGuess);
  std::ranges::sort(guesses);
  return guesses.empty() ? 0 : guesses.back() - guesses[(guesses.size() - 1) / 2];
}

void preferByValue(Advice& advice, std::span<const double> values, double tolerance, std::uint64_t seed) {
  constexpr std::uint32_t lots = 1 << 16;
  Random random(scramble(seed));
  std::vector<double> blurred(values.begin(), values.end());
  for (double& value : blurred) value += isGuess(value) ? tolerance * random.below(lots) / lots : 0;
  std::vector<double> sorted = blurred;
  std::ranges::sort(sorted);
  for (std::size_t index = 0; index < values.size(); ++index) {
    // A heuristic may have any scale, so only the order is kept, and whether the seat is ahead.
    const double value = blurred[index];
    const auto worse = static_cast<double>(std::ranges::lower_bound(sorted, value) - sorted.begin());
    const double floor = value <= -certainWin ? 0.01 : value > 0 ? 0.55 : 0.25;
    advice.verdicts[index].preference = floor + 0.2 * worse / static_cast<double>(values.size());
  }
}

void rateByLeads(Inquiry& inquiry) {
  Judge judge = inquiry.newJudge();
  const double laxity = strengthOf(inquiry.search.level).laxity;
  const double tolerance = laxity == 0 ? 0 : laxity * std::min(gapOf(inquiry.leads), usualSwing(inquiry.root, judge));
  preferByValue(inquiry.advice, inquiry.leads, tolerance, inquiry.search.seed);
  for (std::size_t index = 0; judge.knowsPoints() && index < inquiry.leads.size(); ++index) {
    const double lead = inquiry.leads[index];
    Verdict& verdict = inquiry.advice.verdicts[index];
    verdict.score = isGuess(lead) ? judge.expectationOf(lead) : lead > 0 ? 1 : 0;
    if (inquiry.isPromising[index]) verdict.estimate = verdict.score;
    if (!inquiry.isPromising[index]) verdict.preference.reset();
  }
}

}  // namespace parlor::engine
