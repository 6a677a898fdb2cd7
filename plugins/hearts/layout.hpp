// Where things lie on the table, in each shape of room.
#pragma once

#include "hearts.hpp"

namespace hearts {

struct PlaceInHand {
  Rect whole;
  Rect inSight;  ///< The cards after it cover the rest, so this is what takes clicks.
};

/// Sides are counted from the viewer's own: near, left, far and right.
struct Layout {
  Rect table;
  std::array<Rect, seats> hands;
  std::array<Rect, seats> names;
  Point middle;
  double sheetWidth;
  double sheetBottom;
  int mostInARow = 13;  ///< The near hand takes two rows if it has more, so that each card is as wide as a finger.

  /// For someone who only watches, the near seat is like the far one.
  Layout withNoHandToRead() const {
    Layout plain = *this;
    plain.hands[0] = {hands[2].x, table.height - hands[2].height - 0.25, hands[2].width, hands[2].height};
    plain.names[0] = {hands[2].x, plain.hands[0].y - 0.75, hands[2].width, names[2].height};
    plain.mostInARow = 13;
    return plain;
  }

  PlaceInHand placeInHand(int side, int count, int index) const {
    constexpr double rowStep = 1.55;
    Rect row = hands[side];
    const int inBackRow = side == 0 && count > mostInARow ? (count + 1) / 2 : 0;
    const bool isBehind = index < inBackRow;
    if (isBehind) row.y -= rowStep;
    const int inRow = isBehind ? inBackRow : count - inBackRow;
    const int column = isBehind ? index : index - inBackRow;
    const Rect whole = fan(row, inRow, column);
    const double step = column + 1 < inRow ? fan(row, inRow, column + 1).x - whole.x : whole.width;
    return {whole, {whole.x, whole.y, std::min(step, whole.width), isBehind ? rowStep : whole.height}};
  }
};

inline const Layout& layoutFor(GameView::Room room) {
  static constexpr Layout square{
      .table = {0, 0, 12, 10.6},
      .hands = {{{0.2, 7.75, 11.6, 2.7}, {0.15, 4.1, 2.3, 1.3}, {3.6, 0.15, 4.8, 1.3}, {9.55, 4.1, 2.3, 1.3}}},
      .names = {{{}, {0.1, 3.45, 2.4, 0.6}, {8.5, 0.5, 2.4, 0.6}, {9.5, 3.45, 2.4, 0.6}}},
      .middle = {6, 4.55},
      .sheetWidth = 6.7,
      .sheetBottom = 5.4};
  static constexpr Layout wide{
      .table = {0, 0, 17, 9.7},
      .hands = {{{0.4, 6.75, 16.2, 2.85}, {0.3, 3.2, 3.8, 1.6}, {6.1, 0.1, 4.8, 1.25}, {12.9, 3.2, 3.8, 1.6}}},
      .names = {{{}, {0.3, 2.45, 3.8, 0.65}, {11, 0.4, 3.4, 0.65}, {12.9, 2.45, 3.8, 0.65}}},
      .middle = {8.5, 3.85},
      .sheetWidth = 8,
      .sheetBottom = 4.65};
  static constexpr Layout tall{
      .table = {0, 0, 9, 12.2},
      .hands = {{{0.15, 9.55, 8.7, 2.55}, {0.15, 1.0, 2.7, 1.1}, {3.15, 0.65, 2.7, 1.1}, {6.15, 1.0, 2.7, 1.1}}},
      .names = {{{}, {0.15, 0.4, 2.7, 0.55}, {3.15, 0.05, 2.7, 0.55}, {6.15, 0.4, 2.7, 0.55}}},
      .middle = {4.5, 4.85},
      .sheetWidth = 8.4,
      .sheetBottom = 5.6,
      .mostInARow = 7};
  return room == GameView::Room::wide ? wide : room == GameView::Room::tall ? tall : square;
}

}  // namespace hearts
