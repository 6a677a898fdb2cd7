#include "present/orientation.hpp"

namespace parlor {
namespace {

class Turner {
 public:
  Turner(Point middle, tabletop::Turn turn) : middle_(middle), turn_(turn) {}

  void operator()(Point& point) const {
    const double x = point.x - middle_.x;
    const double y = point.y - middle_.y;
    const std::array<Point, 5> turned{{{x, y}, {-y, x}, {-x, -y}, {y, -x}, {x, -y}}};
    const Point offset = turned.at(static_cast<std::size_t>(turn_) % turned.size());
    point = {middle_.x + offset.x, middle_.y + offset.y};
  }

  void operator()(std::optional<Point>& point) const {
    if (point) (*this)(*point);
  }

  void operator()(std::vector<Point>& points) const { std::ranges::for_each(points, *this); }

  void operator()(Rect& rect) const {
    if (turn_ == tabletop::Turn::quarter || turn_ == tabletop::Turn::threeQuarters) {
      const Point centre = rect.centre();
      rect = {centre.x - rect.height / 2, centre.y - rect.width / 2, rect.height, rect.width};
    }
    carry(rect);
  }

  /// Moves a rectangle without turning it.
  void carry(Rect& rect) const {
    Point centre = rect.centre();
    (*this)(centre);
    rect = {centre.x - rect.width / 2, centre.y - rect.height / 2, rect.width, rect.height};
  }

 private:
  Point middle_;
  tabletop::Turn turn_;
};

}  // namespace

void turnBoard(View& view, tabletop::Turn turn) {
  if (turn == tabletop::Turn::none) return;
  const Turner turner(view.bounds.centre(), turn);
  turner(view.bounds);
  for (ViewCell& cell : view.cells) {
    turner(cell.bounds);
    turner(cell.corners);
    if (!cell.labelBounds.empty()) turner(cell.labelBounds);
  }
  for (Piece& piece : view.pieces)
    piece.look.stock == Look::bar().stock ? turner(piece.place) : turner.carry(piece.place);
  for (Movement& movement : view.movements) {
    turner(movement.from);
    turner(movement.to);
  }
  for (tabletop::Shape& shape : view.shapes) {
    shape.kind == tabletop::Shape::Kind::text ? turner.carry(shape.bounds) : turner(shape.bounds);
    turner(shape.points);
  }
}

}  // namespace parlor
