// What each player sees: a chart to play on, and one of their own waters, which is as large if there is room.
#include "art.hpp"

namespace sea_battle {
namespace {

void showLetters(GameView& view, double left) {
  for (int column = 0; column < side; ++column)
    view.text({left + column, -0.7, 1, 0.7}, std::string(1, static_cast<char>('a' + column)));
}

}  // namespace

/// Where one player's waters are drawn.
struct SeaBattle::Chart {
  Player owner;
  Point corner;
  double unit;
  std::string prefix;  // of its cells' names

  std::string nameOf(Cell cell) const { return prefix + cellName(cell); }
  Rect placeOf(Cell cell) const {
    return {corner.x + columnOf(cell) * unit, corner.y + rowOf(cell) * unit, unit, unit};
  }
  Rect dotOn(Cell cell, double share) const { return Rect::around(placeOf(cell).centre(), unit * share); }
};

struct SeaBattle::Layout {
  Rect board;
  Point home;  ///< This is the corner of the viewer's own waters.
  double homeUnit;
  Rect firstShip;  ///< Here the list of ships begins.
  Point nextShip;
};

void SeaBattle::update(GameView& view) const {
  static constexpr Layout square{{-0.7, -1.4, 15.7, 11.6}, {10.4, 5.8}, 0.42, {10.3, 0.1, 4.6, 0.8}, {0, 0.92}};
  static constexpr Layout wide{{-0.7, -1.4, 21.7, 12.7}, {10.8, 0}, 1, {-0.5, 10.35, 4.1, 0.8}, {4.3, 0}};
  static constexpr Layout tall{{-0.7, -1.4, 10.9, 15.9}, {0, 10.8}, 0.36, {4.1, 10.3, 5.9, 0.8}, {0, 0.82}};
  const GameView::Room room = view.room();
  const Layout& layout = room == GameView::Room::wide ? wide : room == GameView::Room::tall ? tall : square;
  const Player self = std::max(view.viewer(), 0);
  const bool isSeated = view.viewer() != spectator;
  view.board(Surface::plain, layout.board);
  view.hideLastMove();
  showLetters(view, 0);
  for (int row = 0; row < side; ++row) view.text({-0.75, row + 0.15, 0.75, 0.7}, std::to_string(row + 1));
  const Player large = isPlacing() ? self : opponent(self);
  const auto titleOf = [&](Player owner) {
    return isSeated && owner == self ? "Your waters" : nameOf(owner) + "'s waters";
  };
  view.text({0, -1.4, side, 0.7}, titleOf(large));
  showWaters(view, {large, {0, 0}, 1, ""});
  showFleet(view, layout, large);
  if (!isPlacing()) {
    const double titleTop = room == GameView::Room::wide ? -1.4 : layout.home.y - 0.7;
    view.text({layout.home.x, titleTop, side * layout.homeUnit, 0.7}, titleOf(self));
    if (room == GameView::Room::wide) showLetters(view, layout.home.x);
    showWaters(view, {self, layout.home, layout.homeUnit, "home "});
  }
  if (const std::optional<Cell> shot = lastShotAt_[turn_]; shot && waters_[turn_].occupied.has(*shot)) {
    const int ship = waters_[turn_].shipAt(*shot);
    const bool isOwn = view.viewer() == turn_;
    const std::string named = (isOwn ? "Your " : "The ") + std::string(ships[ship].name);
    waters_[turn_].isSunk(ship) ? view.bigMoment(named + " goes down!")
                                : view.callOut(isOwn ? named + " is hit!" : "A hit!");
  }
  if (isPlacing() && view.viewer() != turn_) view.message(nameOf(turn_) + " is placing ships");
  if (gameOver() || view.viewer() != turn_) return;
  offerMoves(view);
  view.message(isPlacing() ? std::string("Place your ") + ships[waters_[turn_].placed].name + ", across or down"
                           : "Fire at a square");
}

void SeaBattle::showWaters(GameView& view, const Chart& chart) const {
  const Waters& waters = waters_[chart.owner];
  const auto idOf = [&](const std::string& thing) { return thing + std::to_string(chart.owner); };
  for (const Cell cell : GameBoard::Cells(side, side))
    view.cell({.name = chart.nameOf(cell), .bounds = chart.placeOf(cell), .color = faint(Color::blue)});
  for (int ship = 0; ship < waters.placed; ++ship) {
    if (!view.knows(chart.owner) && !waters.isSunk(ship)) continue;
    const Berth berth = waters.berths[ship];
    const Rect first = chart.placeOf(berth.cell(0));
    const Rect last = chart.placeOf(berth.cell(ships[ship].length - 1));
    view.piece({.id = idOf(ships[ship].name),
                .name = ships[ship].name,
                .look = lookOf(ship, berth.isDown(), waters.isSunk(ship)),
                .place = {first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y}});
  }
  for (const Cell cell : GameBoard::Cells(side, side)) {
    const bool isShot = waters.shot.has(cell);
    if (!isShot && !(view.knows(chart.owner) && waters.occupied.has(cell))) continue;
    const bool isHit = isShot && waters.occupied.has(cell);
    const bool isWreck = isHit && waters.isSunk(waters.shipAt(cell));
    view.piece({.id = idOf(cellName(cell) + (isShot ? " shot " : " deck ")),
                .name = isWreck  ? std::string("sunk ") + ships[waters.shipAt(cell)].name
                        : isHit  ? "hit"
                        : isShot ? "miss"
                                 : ships[waters.shipAt(cell)].name,
                .look = Look::bar().in(isHit    ? Color::red
                                       : isShot ? Color::white
                                                : faint(Color::black)),
                .cell = chart.nameOf(cell),
                .place = chart.dotOn(cell, isWreck  ? 0.3
                                           : isHit  ? 0.62
                                           : isShot ? 0.42
                                                    : 0.12)});
  }
  if (const std::optional<Cell> last = lastShotAt_[chart.owner])
    view.highlight(Highlight::recent, {chart.nameOf(*last)});
}

// The ships that are still to be placed, or to be sunk.
void SeaBattle::showFleet(GameView& view, const Layout& layout, Player owner) const {
  for (int ship = 0; ship < fleetSize; ++ship) {
    const bool isDone = isPlacing() ? ship < waters_[owner].placed : waters_[owner].isSunk(ship);
    Rect row = layout.firstShip;
    row.x += ship * layout.nextShip.x;
    row.y += ship * layout.nextShip.y;
    constexpr double nameWidth = 2.7;
    const double unit = (row.width - nameWidth) / ships[0].length;
    view.cell({.name = ships[ship].name, .bounds = row, .style = CellStyle::bare});
    view.text({row.x, row.y + 0.08, nameWidth - 0.1, row.height - 0.16}, ships[ship].name,
              isDone && !isPlacing() ? Color::red : Color::usual);
    view.piece({.id = std::string("listed ") + ships[ship].name,
                .name = isPlacing() ? (isDone ? "placed" : "to be placed") : (isDone ? "sunk" : "afloat"),
                .look = isPlacing() && isDone ? Look::bar().in(faint(Color::grey)) : lookOf(ship, false, isDone),
                .cell = ships[ship].name,
                .place = {row.x + nameWidth, row.centre().y - unit / 2, ships[ship].length * unit, unit}});
  }
}

void SeaBattle::offerMoves(GameView& view) const {
  if (!isPlacing()) {
    for (const Cell cell : GameBoard::Cells(side, side))
      view.input({.cells = {"home " + cellName(cell)}, .refusal = "Those are your own waters"});
    for (const Cell cell : GameBoard::Cells(side, side))
      if (target().shot.has(cell)) view.input({.cells = {cellName(cell)}, .refusal = "You have already fired there"});
    return;
  }
  view.button({.label = "Place at Random", .atRandom = fleetSize - waters_[turn_].placed});
  const std::vector<Move> legal = listMoves();
  const int lastStart = side - ships[waters_[turn_].placed].length;
  for (const bool down : {false, true}) {
    const std::string way = down ? "Down" : "Across";
    view.choice({.label = way, .key = "r"});
    // Near an edge the ship stays on the chart, though the pointer goes on.
    for (const Cell cell : GameBoard::Cells(side, side)) {
      const Move move = down ? Berth::downFlag | cellAt(std::min(rowOf(cell), lastStart), columnOf(cell))
                             : Berth::acrossFlag | cellAt(rowOf(cell), std::min(columnOf(cell), lastStart));
      view.input({.move = move,
                  .cells = {cellName(cell)},
                  .choice = way,
                  .refusal = std::ranges::count(legal, move) > 0 ? "" : "Another ship is in the way",
                  .preview = true});
    }
  }
}

}  // namespace sea_battle
