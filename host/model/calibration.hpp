// What a game's own numbers, such as its heuristic, are worth in expected points.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace parlor {

/// A logistic curve from a lead to expected points.
struct Curve {
  double slope = 0;
  double offset = 0;

  double pointsFor(double lead) const { return 1 / (1 + std::exp(-(slope * lead + offset))); }
  bool isSound() const { return std::isfinite(slope) && std::isfinite(offset) && slope >= 0; }
};

/// A lead is worth more late in a game, so there is a curve for each stage.
struct Calibration {
  std::vector<Curve> stages{};  ///< Of equal length. There are none in a game that needs no curve.
  double usualSteps = 1;        ///< The length of a game.
  std::string setAside{};       ///< As in Advice.

  /// Between the curves of the two nearest stages.
  Curve after(std::size_t steps) const {
    const auto last = static_cast<double>(stages.size() - 1);
    const double place = std::clamp(static_cast<double>(steps) / usualSteps * (last + 1) - 0.5, 0.0, last);
    const Curve& early = stages[static_cast<std::size_t>(place)];
    const Curve& late = stages[static_cast<std::size_t>(std::ceil(place))];
    const double share = place - std::floor(place);
    return {std::lerp(early.slope, late.slope, share), std::lerp(early.offset, late.offset, share)};
  }
};

}  // namespace parlor
