#pragma once

#include <array>

#include "engine/net/architecture.hpp"
#include "engine/net/instructions.hpp"

namespace parlor::engine {

/// Values positions by learned weights, for one thread. A search asks about positions that differ in a few places, so
/// it keeps its sums for the last one and corrects them (as NNUE does). The sums are of whole numbers, so neither the
/// order of the questions nor the instructions used can change an answer.
class Evaluator {
 public:
  /// `weights` must outlive it, and not change.
  explicit Evaluator(const Weights& weights, Instructions instructions = bestInstructions());

  /// The logit of the reward that `viewer` can expect.
  float valueOf(const State& state, Player viewer);

 private:
  struct Pattern {
    std::uint32_t entry;
    std::int16_t early;  ///< These two are what the sums hold of it.
    std::int16_t late;
  };

  /// The last position that one viewer was asked about.
  struct Sums {
    alignas(32) std::array<std::int16_t, Architecture::width> firstLayer{};
    PlaceBuffer kinds{};
    std::vector<Pattern> patterns{};
    std::int32_t early = 0;
    std::int32_t late = 0;
    int filled = 0;
  };

  Sums emptySums(const std::int16_t* bank) const;
  void catchUp(Sums& sums, const std::int16_t* bank);
  void change(Sums& sums, const std::int16_t* bank, std::size_t place);
  void lookUpChanged(Sums& sums, const std::int16_t* bank) const;
  /// A move that changes many cells lists the same patterns over and over.
  bool isQuickerToReadAll(const Sums& sums) const { return changes_ > sums.patterns.size(); }

  const Architecture& architecture_;
  const std::int16_t* numbers_;
  Instructions instructions_;
  std::vector<Sums> sums_;
  PlaceBuffer kinds_{};
  std::vector<std::uint16_t> changed_;  // the patterns whose entries are not in the sums yet
  std::size_t changes_ = 0;
};

}  // namespace parlor::engine
