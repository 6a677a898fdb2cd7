#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "model/view.hpp"

namespace parlor {

/// The straight way that an arrow takes.
struct Stretch {
  Point from;
  Point to;

  double length() const { return std::max(std::hypot(to.x - from.x, to.y - from.y), 1e-6); }
  Point direction() const { return {(to.x - from.x) / length(), (to.y - from.y) / length()}; }

  /// The point so far along it, and so far to its right.
  Point at(double along, double aside) const {
    const Point way = direction();
    return {from.x + way.x * along - way.y * aside, from.y + way.y * along + way.x * aside};
  }

  /// Whether the two run together, less than a lane apart, for some way.
  bool runsWith(const Stretch& other, double lane) const {
    const Point way = direction();
    const auto measure = [&](Point point) {
      const Point offset{point.x - from.x, point.y - from.y};
      return Point{offset.x * way.x + offset.y * way.y, offset.y * way.x - offset.x * way.y};
    };
    const Point first = measure(other.from);
    const Point last = measure(other.to);
    const double shared = std::min(std::max(first.x, last.x), length()) - std::max(std::min(first.x, last.x), 0.0);
    return std::max(std::abs(first.y), std::abs(last.y)) < lane * 0.9 && shared > lane / 2;
  }

  /// The same way in the nearest lane in which it hides none of `others`, as moves along one row of points would.
  Stretch clearOf(const std::vector<Stretch>& others, double lane) const {
    for (const int lanes : {0, 1, -1, 2, -2, 3, -3}) {
      const Stretch moved{at(0, lanes * lane), at(length(), lanes * lane)};
      if (std::ranges::none_of(others, [&](const Stretch& other) { return moved.runsWith(other, lane); })) return moved;
    }
    return *this;
  }
};

}  // namespace parlor
