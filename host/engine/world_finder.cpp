#include "engine/world_finder.hpp"

#include <cmath>

namespace parlor::engine {
namespace {

/// Changes a world where that is most likely to help. What it returns is still to be done.
Redraw meddleWith(World& world, const WorldTester& tester, Random& random) {
  const std::span<const std::size_t> hidden = tester.hidden();
  const auto countUpTo = [&](std::size_t last) {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(hidden, last) - hidden.begin());
  };
  const std::uint32_t earlier = countUpTo(world.trouble);
  if (earlier == 0) return {Redraw::Kind::rest, 0};
  constexpr std::uint32_t recent = 8;
  const std::size_t step =
      hidden[earlier - 1 - random.below(random.below(3) == 0 ? std::min(earlier, recent) : earlier)];
  const std::uint32_t lot = random.below(100);
  if (world.wanted && lot < 40) {
    tester.exchange(world, *world.wanted, world.moves[step]);
    return {};
  }
  // A thing that turns up elsewhere cannot have been hidden here.
  const auto holdsIt = [&](std::size_t other) {
    return world.wanted && (world.moves[other] & 0xffff) == (*world.wanted & 0xffff);
  };
  if (const auto holder = std::ranges::find_if(hidden.first(earlier), holdsIt);
      lot < 50 && holder != hidden.first(earlier).end())
    return {Redraw::Kind::throughout, *holder};
  if (lot >= 50 && lot < 65) {
    tester.exchange(world, world.moves[step], world.moves[hidden[random.below(countUpTo(world.length))]]);
    return {};
  }
  return {lot % 2 == 0 ? Redraw::Kind::throughout : Redraw::Kind::one, step};
}

}  // namespace

int drawSlack(double temperature, Random& random) {
  constexpr std::uint32_t lots = 1 << 30;
  return static_cast<int>(-temperature * std::log((random.below(lots) + 1.0) / lots));
}

bool makeFit(World& world, WorldTester& tester, Random& random, Budget& budget, int mostTries) {
  constexpr int triesToCool = 2048;
  constexpr int triesToStartAfresh = 8 * triesToCool;
  constexpr double hottest = 0.6;
  constexpr double coldest = 0.15;
  tester.repair(world, {}, World::hopeless);
  World trial;
  for (int tries = 1; world.cost > 0; ++tries) {
    if (tries > mostTries || !budget.spend(tester.takeNanos())) return false;
    if (tries % triesToStartAfresh == 0) {
      tester.repair(world, {Redraw::Kind::rest, 0}, World::hopeless);
      continue;
    }
    const int mostCost =
        world.cost + drawSlack(std::lerp(hottest, coldest, 1.0 * (tries % triesToCool) / triesToCool), random);
    trial = world;
    const Redraw redraw = meddleWith(trial, tester, random);
    tester.repair(trial, redraw, mostCost);
    if (trial.cost <= mostCost) std::swap(world, trial);
  }
  return true;
}

}  // namespace parlor::engine
