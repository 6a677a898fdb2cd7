#include "engine/sampler.hpp"

#include "engine/world_finder.hpp"

namespace parlor::engine {
namespace {

constexpr std::size_t worldsToKeep = 16;

Belief& beliefFor(const State& start, const Record& record, std::optional<Belief>& kept) {
  const bool agrees = kept && std::ranges::mismatch(kept->steps, record.steps).in1 == kept->steps.end();
  if (!agrees) kept.emplace(Belief{{}, start});
  kept->steps = record.steps;
  return *kept;
}

}  // namespace

Sampler::Sampler(const State& start, const Record& record, const Costs& costs, std::uint64_t seed,
                 std::optional<Belief>& belief)
    : record_(record), costs_(costs), random_(seed), belief_(beliefFor(start, record, belief)) {}

bool Sampler::findWorld(Budget& budget) {
  std::vector<World>& worlds = belief_.worlds;
  for (;;) {
    WorldTester& tester = tester_.emplace(record_, belief_.settled, belief_.settledAt, costs_, random_);
    if (worlds.empty()) worlds.emplace_back();
    for (World& world : worlds) tester.repair(world, {}, World::hopeless);
    std::ranges::stable_sort(worlds, {}, &World::cost);
    if (!makeFit(worlds[0], tester, random_, budget, World::hopeless)) return false;
    if (worlds[0].length == 0 || !tester.state().isSettled()) return true;
    belief_.settled = tester.state();
    belief_.settledAt += worlds[0].length;
    worlds.clear();
  }
}

void Sampler::widen(Budget& budget, std::uint64_t wanted) {
  constexpr int triesForEach = 1500;
  WorldTester& tester = tester_.value();
  std::vector<World>& worlds = belief_.worlds;
  worlds.resize(tester.hidden().empty() || wanted == 1 ? 1 : worldsToKeep);
  for (std::size_t index = 1; index < worlds.size(); ++index) {
    const bool fits =
        makeFit(worlds[index], tester, random_, budget, triesForEach) && worlds[index].length == tester.stepCount();
    if (!fits) worlds[index] = worlds[random_.below(static_cast<std::uint32_t>(index))];
  }
  for (World& world : worlds) tester.weigh(world, {}, 0);
}

const State& Sampler::next(Budget& budget) {
  constexpr std::size_t mostSteps = 8;
  WorldTester& tester = tester_.value();
  current_ = (current_ + 1) % belief_.worlds.size();
  World& world = belief_.worlds[current_];
  for (std::size_t steps = 0; steps < std::min(tester.hidden().size(), mostSteps); ++steps) wander(world, budget);
  tester.weigh(world, {}, 0);
  if (world.cost != 0) throw inspect::BrokenPromise("the same moves gave another position");
  budget.spend(tester.takeNanos());
  return tester.state();
}

// The worlds that fit may lie in islands, so some steps are excursions through those that do not.
void Sampler::wander(World& world, Budget& budget) {
  constexpr int longestExcursion = 100;
  constexpr double warm = 2;
  constexpr std::uint32_t stepsForAnExcursion = 4;
  if (random_.below(stepsForAnExcursion) != 0) return step(world, 0);
  World away = world;
  for (int steps = 0; steps < longestExcursion && budget.spend(tester_->takeNanos()); ++steps) {
    step(away, warm);
    if (away.cost != 0) continue;
    world = std::move(away);
    return;
  }
}

// Each kind of change is as likely as its reverse, but for what it redraws, whose likelihood so cancels out.
void Sampler::step(World& world, double temperature) {
  WorldTester& tester = tester_.value();
  const auto anyHidden = [&] {
    return tester.hidden()[random_.below(static_cast<std::uint32_t>(tester.hidden().size()))];
  };
  using Kind = Redraw::Kind;
  constexpr std::array kinds{Kind::none,       Kind::one,        Kind::one,        Kind::throughout,
                             Kind::throughout, Kind::throughout, Kind::throughout, Kind::rest};
  const Redraw redraw{kinds[random_.below(kinds.size())], anyHidden()};
  trial_ = world;
  if (redraw.kind == Kind::none) tester.exchange(trial_, world.moves[redraw.step], world.moves[anyHidden()]);
  const int mostCost = world.cost + (temperature > 0 ? drawSlack(temperature, random_) : 0);
  tester.weigh(trial_, redraw, mostCost);
  if (trial_.cost > mostCost) return;

  double odds = 1;
  auto hidden = tester.hidden().begin();
  for (std::size_t index = 0; index < tester.stepCount(); ++index) {
    const bool isHidden = hidden != tester.hidden().end() && *hidden == index;
    if (isHidden) ++hidden;
    if (!isHidden || !redraw.covers(index)) odds *= trial_.likelihoods[index] / world.likelihoods[index];
  }
  constexpr std::uint32_t lots = 1 << 30;
  if (random_.below(lots) < odds * lots) std::swap(world, trial_);
}

}  // namespace parlor::engine
