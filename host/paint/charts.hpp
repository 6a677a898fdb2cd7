#pragma once

#include <span>

#include "paint/canvas.hpp"

namespace parlor {

/// A line through `values`, with a rule at the level of the first, and their range in words.
void paintLineChart(Canvas& canvas, const Rect& box, std::span<const double> values, const Theme& theme);

struct ResultBar {
  std::string title;
  int won = 0;
  int drawn = 0;
  int lost = 0;
};

/// One bar for each, split into wins, draws and losses.
void paintResultBars(Canvas& canvas, const Rect& box, std::span<const ResultBar> bars, const Theme& theme);

}  // namespace parlor
