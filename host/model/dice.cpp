#include "model/dice.hpp"

#include <numeric>
#include <random>

namespace parlor {
namespace {

// SplitMix64. Saved games depend on it, so it is not the SDK's generator, which is tuned for speed.
std::uint64_t splitMix(std::uint64_t value) {
  value += 0x9e3779b97f4a7c15;
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

}  // namespace

std::uint64_t freshSeed() {
  constexpr std::uint64_t exactInAnyJsonReader = (std::uint64_t{1} << 53) - 1;
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, exactInAnyJsonReader)(device);
}

std::size_t drawOutcome(std::uint64_t seed, std::uint64_t event, std::span<const std::uint32_t> weights) {
  const std::uint64_t total = std::accumulate(weights.begin(), weights.end(), std::uint64_t{0});
  std::uint64_t ticket = splitMix(splitMix(seed) + event);
  // The numbers below 2^64 mod total would favour the first outcomes.
  while (ticket < -total % total) ticket = splitMix(ticket);
  ticket %= total;
  std::size_t outcome = 0;
  while (ticket >= weights[outcome]) ticket -= weights[outcome++];
  return outcome;
}

std::uint64_t searchSeed(std::uint64_t seed, std::uint64_t move) { return splitMix(~splitMix(seed) - move); }

}  // namespace parlor
