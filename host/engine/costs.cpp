#include "engine/costs.hpp"

#include <bit>
#include <cmath>

#include "engine/playout.hpp"
#include "platform/machine.hpp"

namespace parlor::engine {
namespace {

// Coarse steps, and one floor for all fast games, make two measures of a game likely to agree.
constexpr double coarseness = 3;
constexpr std::int64_t fastestNanos = 27;

/// `work(count)` does about that many things, and returns how many it did.
std::int64_t nanosForOne(const std::function<std::uint32_t(std::uint32_t)>& work, const Progress& progress) {
  constexpr int rounds = 3;
  const Stopwatch overall;
  double least = HUGE_VAL;  // A busy machine can only make a round slower.
  for (int round = 0; round < rounds && overall.seconds() < 0.03; ++round) {
    const Stopwatch stopwatch;
    std::uint32_t done = 0;
    while (done == 0 || stopwatch.seconds() < (done < 100 ? 0.01 : 0.0002)) {
      progress.checkIn(0);
      done += work(std::max(done, 1U));
    }
    least = std::min(least, stopwatch.seconds() * 1e9 / done);
  }
  return std::max(
      fastestNanos,
      static_cast<std::int64_t>(std::round(std::pow(coarseness, std::round(std::log(least) / std::log(coarseness))))));
}

std::size_t bytesOf(const State& state) {
  constexpr std::size_t copies = 4;
  constexpr std::size_t least = 1024;
  const std::size_t before = heapBytes();
  const std::vector<State> held(copies, state);
  return std::bit_ceil(std::max((std::max(heapBytes(), before) - before) / copies, least));
}

}  // namespace

Costs measureCosts(const State& start, const Progress& progress) {
  if (start.result()) return {fastestNanos, fastestNanos, bytesOf(start)};
  Random random(1);
  State played = start;
  const auto playAtRandom = [&](std::uint32_t count) {
    std::uint32_t done = 0;
    while (done < count) {
      if (played.result()) played = start;
      done += std::max(playInOneCall(played, random, count - done, Manner::guided), 1U);
    }
    return done;
  };
  MoveBuffer buffer;
  const std::span<Move> moves = start.legalMoves(buffer);
  State tried = start;
  const auto tryMoves = [&](std::uint32_t count) {
    for (std::uint32_t index = 0; index < count; ++index) {
      tried = start;
      tried.makeMove(moves[random.below(static_cast<std::uint32_t>(moves.size()))]);
      tried.result();
    }
    return count;
  };
  return {nanosForOne(playAtRandom, progress), nanosForOne(tryMoves, progress), bytesOf(played)};
}

}  // namespace parlor::engine
