/// @file
/// What a game fills in to be shown.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "game_board.hpp"
#include "view_items.hpp"

namespace parlor {

/// Takes a description of the whole picture. It never draws and never animates: the host does.
class GameView {
 public:
  /// Describes into the host's collector.
  explicit GameView(const parlor_view& sink) : sink_(sink) {}

  /// Sets what the board is made of, and its bounds if they are not just those of its cells and pieces.
  void board(Surface surface, Rect bounds = {}) {
    add(PARLOR_ITEM_BOARD, parlor_board{0, static_cast<std::uint32_t>(surface), toAbi(bounds)});
  }

  /// Adds a grid of unit squares named `a1`, `b1`, ... CellStyle::light and dark both give a chequer.
  void grid(int rows, int columns, CellStyle style = CellStyle::tile) {
    const bool chequered = style == CellStyle::light || style == CellStyle::dark;
    for (const Cell at : GameBoard::Cells(rows, columns)) {
      if (chequered) style = (rowOf(at) + columnOf(at)) % 2 == 0 ? CellStyle::light : CellStyle::dark;
      cell({.name = cellName(at), .bounds = Rect::of(at), .style = style});
    }
  }

  /// Adds a board's grid, and a piece for each cell that holds a player. A piece's id is its cell's name.
  void grid(const GameBoard& board, const Look& look = {}, CellStyle style = CellStyle::tile) {
    grid(board.rows(), board.columns(), style);
    for (const Cell at : board.cells())
      if (!board.isEmpty(at)) piece({.id = cellName(at), .owner = board[at], .look = look, .cell = cellName(at)});
  }

  /// Adds a cell of any shape.
  void cell(const ViewCell& cell) {
    std::vector<parlor_point> corners;
    corners.reserve(cell.corners.size());
    for (const Point corner : cell.corners) corners.push_back(toAbi(corner));
    add(PARLOR_ITEM_CELL,
        parlor_cell{0, static_cast<std::uint32_t>(cell.style), cell.name.c_str(), toAbi(cell.bounds), corners.data(),
                    count(corners), cell.label.c_str(), cell.caption.c_str(), cell.tooltip.c_str()});
  }

  /// Adds a piece, on top of those before it.
  void piece(const Piece& piece) {
    const parlor_look look = detail::toAbi(piece.look);
    add(PARLOR_ITEM_PIECE, parlor_piece{0, piece.owner, piece.id.c_str(), piece.name.c_str(), &look, piece.cell.c_str(),
                                        toAbi(piece.place)});
  }

  /// Adds a movement that belongs to the last move.
  void movement(const Movement& movement) {
    const parlor_look look = detail::toAbi(movement.look);
    const int flags = (movement.from ? PARLOR_MOVEMENT_FROM : 0) | (movement.to ? PARLOR_MOVEMENT_TO : 0);
    add(PARLOR_ITEM_MOVEMENT,
        parlor_movement{0, static_cast<std::uint32_t>(flags), movement.piece.c_str(), &look, movement.owner,
                        static_cast<float>(movement.extent), toAbi(movement.from.value_or(Point{})),
                        toAbi(movement.to.value_or(Point{})), static_cast<std::uint32_t>(movement.delayMs),
                        static_cast<std::uint32_t>(movement.durationMs), static_cast<float>(movement.turns),
                        count(movement.curve.samples()), movement.curve.samples().data()});
  }

  /// Says which clicks make a move, or why they make none. A move's first input is where hints point.
  void input(const Input& input) {
    const std::vector<const char*> cells = toAbi(input.cells);
    add(PARLOR_ITEM_INPUT,
        parlor_input{0, input.move, cells.data(), count(cells), static_cast<std::uint32_t>(input.click),
                     input.choice.c_str(), input.refusal.c_str()});
  }

  /// Adds a button beneath the board.
  void button(const Button& button) {
    const int flags = button.startsNextGame ? PARLOR_BUTTON_STARTS_NEXT_GAME : 0;
    add(PARLOR_ITEM_BUTTON,
        parlor_button{0, button.move, button.label.c_str(), static_cast<std::uint32_t>(flags), button.refusal.c_str()});
  }

  /// Adds a tool that the player can select. The first is selected to begin with.
  void choice(const Choice& choice) {
    const parlor_look look = detail::toAbi(choice.look);
    add(PARLOR_ITEM_CHOICE, parlor_choice{0, choice.label.c_str(), &look});
  }

  /// Adds a labelled value above the board.
  void field(const std::string& label, const std::string& text) {
    add(PARLOR_ITEM_FIELD, parlor_text{0, label.c_str(), text.c_str()});
  }

  /// Adds a panel of text beside the board.
  void note(const std::string& title, const std::string& text) {
    add(PARLOR_ITEM_NOTE, parlor_text{0, title.c_str(), text.c_str()});
  }

  /// Adds a small line chart beside the board.
  void chart(const std::string& title, std::span<const double> values) {
    add(PARLOR_ITEM_CHART, parlor_chart{0, count(values), title.c_str(), values.data()});
  }

  /// Marks the cells with these names.
  void highlight(Highlight kind, const std::vector<std::string>& names) {
    const std::vector<const char*> cells = toAbi(names);
    add(PARLOR_ITEM_HIGHLIGHT, parlor_highlight{0, static_cast<std::uint32_t>(kind), cells.data(), count(cells), 0});
  }

  /// Marks the grid's cells that won the game, from end to end.
  void winningLine(const std::vector<Cell>& cells) {
    std::vector<std::string> names;
    names.reserve(cells.size());
    for (const Cell at : cells) names.push_back(cellName(at));
    highlight(Highlight::winningLine, names);
  }

  /// Sets the status line, in which `{0}` and `{1}` stand for the players' names. Without it, the host
  /// says whose turn it is or who won.
  void message(const std::string& text) { add(PARLOR_ITEM_MESSAGE, parlor_text{0, nullptr, text.c_str()}); }

 private:
  template <class Item>
  void add(std::uint32_t kind, Item item) {
    item.size = sizeof item;
    sink_.add(&sink_, kind, &item);
  }

  template <class Range>
  static std::uint32_t count(const Range& range) {
    return static_cast<std::uint32_t>(range.size());
  }

  static parlor_point toAbi(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

  static parlor_rect toAbi(Rect rect) {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
            static_cast<float>(rect.height)};
  }

  static std::vector<const char*> toAbi(const std::vector<std::string>& texts) {
    std::vector<const char*> pointers;
    pointers.reserve(texts.size());
    for (const std::string& text : texts) pointers.push_back(text.c_str());
    return pointers;
  }

  const parlor_view& sink_;
};

}  // namespace parlor
