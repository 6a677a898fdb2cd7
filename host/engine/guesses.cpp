#include "engine/guesses.hpp"

#include <parlor/random.hpp>

namespace parlor::engine {

void preferByValue(Advice& advice, std::span<const double> values, double slips, std::uint64_t seed) {
  constexpr std::uint32_t lots = 1000;
  Random random(scramble(seed));
  const bool slipped = random.below(lots) < slips * lots && std::ranges::max(values) < certainWin;
  const auto count = static_cast<double>(values.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    const double value = values[index];
    // A heuristic may have any scale, so only the order is kept, and whether the seat is ahead.
    const auto worse = static_cast<double>(std::ranges::count_if(values, [&](double other) { return other < value; }));
    const double standing = slipped ? random.below(lots) / double{lots} : worse / count;
    const double floor = value <= -certainWin ? 0.01 : value > 0 || slipped ? 0.55 : 0.25;
    advice.verdicts[index].preference = floor + 0.2 * standing;
  }
}

void estimateByPoints(Advice& advice, std::span<const double> points) {
  for (std::size_t index = 0; index < points.size(); ++index) {
    advice.verdicts[index].score = std::clamp(points[index], 0.0, 1.0);
    advice.verdicts[index].preference.reset();
  }
}

}  // namespace parlor::engine
