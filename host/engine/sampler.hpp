#pragma once

#include "engine/belief.hpp"

namespace parlor::engine {

/// Invents worlds that fit a seat's record, each about as often as it is likely. It knows nothing of any one game.
class Sampler {
 public:
  /// It starts from `belief` as far as that agrees with the record, and leaves its own worlds there.
  Sampler(const State& start, const Record& record, const Costs& costs, std::uint64_t seed,
          std::optional<Belief>& belief);

  /// Finds a first world. False if the budget ran out.
  bool findWorld(Budget& budget);

  /// After that: brings the other worlds of the last turn up to date, or finds new ones. `wanted` is how many
  /// will be asked for, or 0 if that is not known.
  void widen(Budget& budget, std::uint64_t wanted = 0);

  /// Where the next world leads. It is good until the next call.
  const State& next(Budget& budget);

  /// That world's moves since the game last settled.
  std::span<const Move> moves() const { return belief_.worlds[current_].moves; }

 private:
  /// One step of Metropolis's walk, which at temperature 0 stays among the worlds that fit.
  void step(World& world, double temperature);
  void wander(World& world, Budget& budget);

  const Record& record_;
  Costs costs_;
  Random random_;
  Belief& belief_;
  std::optional<WorldTester> tester_;
  std::size_t current_ = 0;
  World trial_;
};

}  // namespace parlor::engine
