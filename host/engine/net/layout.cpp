#include "engine/net/layout.hpp"

#include <cmath>
#include <cstring>

#include "engine/payoff.hpp"

namespace parlor::engine {
namespace {

constexpr Symmetry mirrorsColumns = 1;
constexpr Symmetry mirrorsRows = 2;
constexpr Symmetry transposes = 4;

}  // namespace

std::vector<Symmetry> Layout::symmetryList() const {
  std::vector<Symmetry> list;
  for (Symmetry symmetry = 0; symmetry < symmetryCount; ++symmetry)
    if ((symmetries >> symmetry & 1) != 0 && (rows == columns || (symmetry & transposes) == 0))
      list.push_back(symmetry);
  return list;
}

std::size_t Layout::imageOf(std::size_t cell, Symmetry symmetry) const {
  std::size_t row = cell / columns;
  std::size_t column = cell % columns;
  if ((symmetry & mirrorsColumns) != 0) column = columns - 1 - column;
  if ((symmetry & mirrorsRows) != 0) row = rows - 1 - row;
  if ((symmetry & transposes) != 0) std::swap(row, column);
  return row * columns + column;
}

float Layout::lateness(int filled) const {
  const auto range = static_cast<float>(std::max(mostFilled - fewestFilled, 1));
  return std::clamp(static_cast<float>(filled - fewestFilled) / range, 0.0F, 1.0F);
}

float Layout::squashed(const State& state, Player viewer) const {
  if (heuristicScale == 0) return 0;
  const double guess = state.heuristic(viewer);
  return static_cast<float>(guess / (std::abs(guess) + 2 * heuristicScale));
}

double Layout::rewardOf(const State& finished, Player seat) const {
  const double place = 2 * placesOf(finished)[static_cast<std::size_t>(seat)] - 1;
  if (scoreSpread == 0) return place;
  const double lead = (leadOf(finished, seat) - scoreMean) / scoreSpread;
  // Alone, good play scores many times what random play does.
  if (finished.seats() == 1) return std::tanh(std::asinh(lead) / 4);
  const double shareOfMargin = hasChance ? 0.1 : 0.75;
  return std::lerp(place, std::tanh(lead), shareOfMargin);
}

void Layout::read(const State& state, Player viewer, PlaceBuffer& kinds) const {
  const std::size_t count = state.describe(viewer, kinds).count;
  if (count + 2 != places.size()) [[unlikely]]
    throw inspect::BrokenPromise("the number of places that it describes changes from one position to the next");
  const Player mover = state.toMove();
  const int seats = state.seats();
  std::memset(&kinds[count], 0, 2 + sizeof(std::uint64_t));
  kinds[count] = static_cast<std::uint8_t>(viewer);
  // This is never 0, so its weights also serve as the bias.
  kinds[count + 1] =
      static_cast<std::uint8_t>(1 + (mover == chance ? seats : mover - viewer + (mover < viewer ? seats : 0)));
}

}  // namespace parlor::engine
