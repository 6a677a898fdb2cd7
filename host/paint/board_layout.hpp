#pragma once

#include "model/position.hpp"
#include "paint/canvas.hpp"

namespace parlor {

/// Where a board lies on the screen: as large as fits, and centred.
class BoardLayout {
 public:
  BoardLayout() = default;
  BoardLayout(const View& view, const Rect& room);

  Point toScreen(Point point) const { return {origin_.x + point.x * unit_, origin_.y + point.y * unit_}; }
  Rect toScreen(const Rect& rect) const;
  Point toBoard(Point point) const { return {(point.x - origin_.x) / unit_, (point.y - origin_.y) / unit_}; }

  /// The board with its rim.
  const Rect& frame() const { return frame_; }
  double rim() const { return rim_; }
  /// Whether the rim has a grid's letters and numbers on it.
  bool hasCoordinates() const { return hasCoordinates_; }
  /// How long a board unit is on the screen.
  double unit() const { return unit_; }

  /// Adds a cell's outline to the canvas's path, `gap` inside its true edge.
  Canvas& trace(Canvas& canvas, const ViewCell& cell, double gap = 0) const;

  bool operator==(const BoardLayout&) const = default;

 private:
  Point origin_;
  double unit_ = 1;
  double rim_ = 0;
  bool hasCoordinates_ = false;
  Rect frame_;
};

/// The topmost cell at a point in board units; or else the cell of a piece that overhangs it; or null.
const ViewCell* cellUnder(const View& view, Point point);

/// The cell that an arrow key leads to from `start`, or null. `direction` is one unit along an axis.
const ViewCell* cellBeside(const View& view, const ViewCell& start, Point direction);

}  // namespace parlor
