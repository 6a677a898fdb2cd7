// The rules.
#include "sea_battle.hpp"

namespace sea_battle {

void Cells::addRoomFor(int length, bool down, MoveList& moves, Move flags) const {
  for (int row = 0; row < (down ? side + 1 - length : side); ++row) {
    unsigned free = (1U << (down ? side : side + 1 - length)) - 1;
    for (int step = 0; step < length; ++step) free &= ~(down ? rows_[row + step] : rows_[row] >> step);
    for (; free != 0; free &= free - 1) moves.add(flags | cellAt(row, std::countr_zero(free)));
  }
}

int Waters::shipAt(Cell cell) const {
  for (int ship = 0; ship < placed; ++ship)
    for (int index = 0; index < ships[ship].length; ++index)
      if (berths[ship].cell(index) == cell) return ship;
  return 0;
}

GameInfo SeaBattle::info() {
  return {.id = "sea-battle",
          .name = "Sea Battle",
          .version = "1.0.0",
          .author = "Parlor",
          .rules =
              "Hide your five ships, of 5, 4, 3, 3 and 2 squares, across or down. They may touch.\n\n"
              "Then take turns to fire at one square of the other's waters. You are told whether it is a miss or a "
              "hit, and a ship that sinks is shown. The first to sink all five wins.\n\n"
              "Every ship is at least two squares long, so search like the dark squares of a chessboard.",
          .seats = {{"Red", Look::disc()}, {"Blue", Look::disc()}},
          .scoring = Scoring::highWins,
          .summary = "Hide your fleet, and sink theirs first.",
          .keywords = "battleships, guessing, family"};
}

void SeaBattle::legalMoves(MoveList& moves) const {
  if (!isPlacing()) return target().shot.addRoomFor(1, false, moves, 0);
  const Waters& own = waters_[turn_];
  own.occupied.addRoomFor(ships[own.placed].length, false, moves, Berth::acrossFlag);
  own.occupied.addRoomFor(ships[own.placed].length, true, moves, Berth::downFlag);
}

void SeaBattle::makeMove(Move move) {
  if (isPlacing()) {
    Waters& own = waters_[turn_];
    for (int index = 0; index < ships[own.placed].length; ++index) own.occupied.add(Berth{move}.cell(index));
    own.berths[own.placed++] = {move};
    if (own.placed == fleetSize) turn_ = opponent(turn_);
    return;
  }
  turn_ = opponent(turn_);
  Waters& waters = waters_[turn_];
  waters.shot.add(move);
  lastShotAt_[turn_] = move;
  if (!waters.occupied.has(move)) return;
  ++waters.hits[waters.shipAt(move)];
  ++waters.allHits;
}

std::optional<Result> SeaBattle::gameOver() const {
  return waters_[turn_].allHits == cellsOfFleet ? std::optional(Result::lossFor(turn_)) : std::nullopt;
}

// Everyone sees a shot, and hears whether it hit and which ship sank, and where that lay.
void SeaBattle::observe(Move move, Player /*viewer*/, Seen& seen) const {
  constexpr int hit = -1;
  if (isPlacing()) return seen.words("placed a ship", "placed # ships");
  seen.move();
  if (target().occupied.has(move)) seen.fact(hit);
  if (!target().wouldSink(move)) return;
  const int ship = target().shipAt(move);
  seen.fact((ship + 1) << 16 | target().berths[ship].move);
}

std::string SeaBattle::moveName(Move move) const {
  if (!isPlacing()) return cellName(move);
  return cellName(Berth{move}.cell(0)) + (Berth{move}.isDown() ? "-down" : "-across");
}

std::string SeaBattle::moveWords(Move move) const {
  if (isPlacing()) return std::string("placed the ") + ships[waters_[turn_].placed].name;
  if (target().wouldSink(move))
    return (std::string("sank the ") + ships[target().shipAt(move)].name + " at ") += cellName(move);
  return (target().occupied.has(move) ? "hit at " : "missed at ") + cellName(move);
}

std::string SeaBattle::whyNot(std::string_view name) const {
  for (const Cell cell : GameBoard::Cells(side, side))
    if (!isPlacing() && target().shot.has(cell) && cellName(cell) == name) return "You have already fired there";
  return "";
}

}  // namespace sea_battle

PARLOR_EXPORT_GAME(sea_battle::SeaBattle)
