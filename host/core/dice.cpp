#include "core/dice.hpp"

#include <numeric>
#include <parlor/random.hpp>
#include <random>

namespace parlor {

std::uint64_t freshSeed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

std::size_t drawOutcome(std::uint64_t seed, std::uint64_t event, std::span<const std::uint32_t> weights) {
  const std::uint64_t total = std::accumulate(weights.begin(), weights.end(), std::uint64_t{0});
  Random random(scramble(Random(seed).next() + event));
  // The numbers below 2^64 mod total would favour the first outcomes.
  std::uint64_t ticket = random.next();
  while (ticket < -total % total) ticket = random.next();
  ticket %= total;
  std::size_t outcome = 0;
  while (ticket >= weights[outcome]) ticket -= weights[outcome++];
  return outcome;
}

std::uint64_t searchSeed(std::uint64_t seed, std::uint64_t move) { return scramble(~Random(seed).next() - move); }

}  // namespace parlor
