#pragma once

#include <span>

#include "model/review.hpp"
#include "paint/canvas.hpp"

namespace parlor {

/// A line through `values`, with a rule at the level of the first, and their range in words.
void paintLineChart(Canvas& canvas, const Rect& box, std::span<const double> values, const Theme& theme);

/// A seat's chances through a match, as far as it is judged, with a dot on each slip and a rule at the selected turn.
void paintChances(Canvas& canvas, const Rect& box, const Review& review, Player seat,
                  std::optional<std::size_t> selected, const Theme& theme);

/// The index of the turn that paintChances draws nearest to `x`. There must be one.
std::size_t turnNearest(double x, const Rect& box, const Review& review);

/// A rating in Elo against the seconds spent learning, which end at `duration`.
void paintStrength(Canvas& canvas, const Rect& box, std::span<const Point> curve, const std::string& duration,
                   const Theme& theme);

struct ResultBar {
  std::string title;
  int won = 0;
  int drawn = 0;
  int lost = 0;
};

/// One bar for each, split into wins, draws and losses.
void paintResultBars(Canvas& canvas, const Rect& box, std::span<const ResultBar> bars, const Theme& theme);

}  // namespace parlor
