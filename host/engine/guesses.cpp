#include "engine/guesses.hpp"

#include <parlor/random.hpp>

namespace parlor::engine {

void preferByValue(Inquiry& inquiry, std::span<const double> values, const Effort& effort) {
  constexpr std::uint32_t lots = 1000;
  Random random(scramble(inquiry.search.seed));
  const bool slips = random.below(lots) < effort.slips * lots && std::ranges::max(values) < certainWin;
  const auto count = static_cast<double>(values.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    const double value = values[index];
    // A heuristic may have any scale, so only the order is kept, and whether the seat is ahead.
    const auto worse = static_cast<double>(std::ranges::count_if(values, [&](double other) { return other < value; }));
    const double standing = slips ? random.below(lots) / double{lots} : worse / count;
    const double floor = value <= -certainWin ? 0.01 : value > 0 || slips ? 0.55 : 0.25;
    inquiry.advice.verdicts[index].preference = floor + 0.2 * standing;
  }
}

}  // namespace parlor::engine
