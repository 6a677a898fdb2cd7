// What each player sees: a large chart to play on, and a small one of their own waters.
#include "sea_battle.hpp"

namespace sea_battle {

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

void SeaBattle::update(GameView& view) const {
  const Player self = std::max(view.viewer(), 0);
  const bool isSeated = view.viewer() != spectator;
  view.board(Surface::plain, {-0.7, -1.4, 15.5, 11.6});
  view.hideLastMove();
  for (int line = 0; line < side; ++line) {
    view.text({1.0 * line, -0.6, 1, 0.55}, std::string(1, static_cast<char>('a' + line)));
    view.text({-0.7, line + 0.22, 0.7, 0.55}, std::to_string(line + 1));
  }
  const Player large = isPlacing() ? self : opponent(self);
  const auto titleOf = [&](Player owner) {
    return isSeated && owner == self ? "Your waters" : nameOf(owner) + "'s waters";
  };
  view.text({0, -1.35, side, 0.7}, titleOf(large));
  showWaters(view, {large, {0, 0}, 1, ""});
  showFleet(view, large);
  if (!isPlacing()) {
    view.text({10.4, 5.1, 4.2, 0.6}, titleOf(self));
    showWaters(view, {self, {10.4, 5.8}, 0.42, "home "});
  }
  if (const std::optional<Cell> shot = lastShotAt_[turn_]; shot && waters_[turn_].occupied.has(*shot)) {
    const int ship = waters_[turn_].shipAt(*shot);
    waters_[turn_].isSunk(ship) ? view.bigMoment(std::string("The ") + ships[ship].name + " goes down!")
                                : view.callOut("A hit!");
  }
  if (gameOver() || view.viewer() != turn_) return;
  offerMoves(view);
  view.message(isPlacing() ? std::string("Place your ") + ships[waters_[turn_].placed].name + ". R turns it"
                           : "Fire at a square");
}

void SeaBattle::showWaters(GameView& view, const Chart& chart) const {
  const Waters& waters = waters_[chart.owner];
  const auto idOf = [&](const std::string& thing) { return thing + std::to_string(chart.owner); };
  for (const Cell cell : GameBoard::Cells(side, side))
    view.cell({.name = chart.nameOf(cell), .bounds = chart.placeOf(cell), .color = faint(Color::blue)});
  for (int ship = 0; view.knows(chart.owner) && ship < waters.placed; ++ship) {
    const Rect bow = chart.dotOn(waters.berths[ship].cell(0), 0.8);
    const Rect stern = chart.dotOn(waters.berths[ship].cell(ships[ship].length - 1), 0.8);
    view.piece({.id = idOf(ships[ship].name),
                .name = ships[ship].name,
                .look = Look::bar().in(Color::grey),
                .place = {bow.x, bow.y, stern.x + stern.width - bow.x, stern.y + stern.height - bow.y}});
  }
  for (const Cell cell : GameBoard::Cells(side, side)) {
    const bool isShot = waters.shot.has(cell);
    if (!isShot && !(view.knows(chart.owner) && waters.occupied.has(cell))) continue;
    const bool isHit = isShot && waters.occupied.has(cell);
    view.piece({.id = idOf(cellName(cell) + (isShot ? " shot " : " deck ")),
                .name = isHit    ? "hit"
                        : isShot ? "miss"
                                 : ships[waters.shipAt(cell)].name,
                .look = Look::bar().in(isHit    ? Color::red
                                       : isShot ? Color::white
                                                : faint(Color::black)),
                .cell = chart.nameOf(cell),
                .place = chart.dotOn(cell, isHit    ? 0.62
                                           : isShot ? 0.42
                                                    : 0.3)});
  }
  if (const std::optional<Cell> last = lastShotAt_[chart.owner])
    view.highlight(Highlight::accent, {chart.nameOf(*last)});
}

// The ships that are still to be placed, or to be sunk.
void SeaBattle::showFleet(GameView& view, Player owner) const {
  for (int ship = 0; ship < fleetSize; ++ship) {
    const bool isDone = isPlacing() ? ship < waters_[owner].placed : waters_[owner].isSunk(ship);
    const Rect row{10.4, 0.1 + ship * 0.92, 4.2, 0.8};
    view.cell({.name = ships[ship].name, .bounds = row, .style = CellStyle::bare});
    view.piece({.id = std::string("listed ") + ships[ship].name,
                .name = isPlacing() ? (isDone ? "placed" : "to be placed") : (isDone ? "sunk" : "afloat"),
                .look = Look::bar().in(!isDone       ? Color::grey
                                       : isPlacing() ? faint(Color::grey)
                                                     : faint(Color::red)),
                .cell = ships[ship].name,
                .place = {row.x, row.y + 0.1, ships[ship].length * 0.84, 0.6}});
  }
}

void SeaBattle::offerMoves(GameView& view) const {
  if (!isPlacing()) {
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
