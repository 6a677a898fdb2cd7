#pragma once

#include <parlor/random.hpp>
#include <span>

#include "engine/net/architecture.hpp"

namespace parlor::engine {

/// Weights while they are being learned, in floats. They lie as Weights do, but for two things: each piece of a pile
/// has a row of its own, and the second layer goes unit by unit.
using Parameters = Aligned<float>;

/// Small random weights, which play by the game's heuristic if it has one.
Parameters initialParameters(const Architecture& architecture, Random& random);
Parameters parametersOf(const Weights& weights);
void quantise(const Parameters& parameters, Weights& weights);

/// A position as one viewer sees it, and the reward that followed.
struct Example {
  const std::uint8_t* kinds;
  std::size_t bank;
  float guess;  ///< The squashed heuristic.
  float target;
};

/// One thread's copy of the parameters, and what teaches them: Adam for the net, and plain descent for the patterns.
class Pupil {
 public:
  static constexpr std::size_t batchSize = 256;

  explicit Pupil(const Architecture& architecture);

  Parameters parameters;

  /// Takes one step, seeing each example under a random symmetry. `pace` scales the rates, from 1 downwards.
  void study(std::span<const Example> batch, float pace, Random& random);

 private:
  using Hidden = std::array<float, Architecture::width>;
  using Units = std::array<float, Architecture::units>;

  /// What Adam keeps for one bank's net.
  struct Moments {
    Parameters gradient;
    Parameters mean;
    Parameters square;
    Hidden hiddenActive{};  ///< In how many of the batch's examples each unit was.
    Units unitsActive{};
    float examples = 0;
    int steps = 0;
  };

  void notePlaces(const Example& example, std::span<const std::uint16_t> image);
  void learnFrom(const Example& example, float pace);
  void step(float* bank, Moments& moments, float pace) const;

  const Architecture& architecture_;
  std::vector<std::vector<std::uint16_t>> images_;  // of each place, under each symmetry
  std::vector<Moments> moments_;

  // What the example in hand switches on.
  std::vector<std::size_t> rows_;
  std::vector<std::uint32_t> entries_;
  int filled_ = 0;
};

}  // namespace parlor::engine
