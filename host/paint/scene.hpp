// All that goes into one picture of a board.
#pragma once

#include "model/overlays.hpp"
#include "paint/animator.hpp"
#include "paint/board_layout.hpp"
#include "paint/paint_budget.hpp"

namespace parlor {

struct Scene {
  const View& view;
  const BoardLayout& layout;
  const Theme& theme;
  const Overlays& overlays;
  double scale = 1;  ///< Device pixels to a canvas unit.
  mutable PaintBudget budget = PaintBudget();
};

}  // namespace parlor
