#include <parlor/game.hpp>
#include <parlor/learning.hpp>

using namespace parlor;

/// Take turns marking a cell. The first to make a line wins.
class TicTacToe final : public GameModel, public Learnable, public Guided {
 public:
  static GameInfo info() {
    return {.id = "tictactoe",
            .name = "Tic-Tac-Toe",
            .version = "1.0.0",
            .author = "Parlor",
            .rules =
                "Take turns marking an empty cell. The first to make a line of marks, across, down or "
                "diagonally, wins. A full board with no line is a draw.\n\n"
                "Options sets the size of the board, and how many marks make a line.",
            .seats = {{"X", Look::mark()}, {"O", Look::mark()}},
            .options = {Option::range("rows", "Rows", 3, 15, 3), Option::range("columns", "Columns", 3, 15, 3),
                        Option::range("line", "Marks in a line", 3, 5, 3)},
            .summary = "Three in a line, or five on a big board.",
            .presets = {{"Gomoku", {{"rows", 15}, {"columns", 15}, {"line", 5}}}},
            .keywords = "tic-tac-toe, noughts and crosses, board, strategy"};
  }

  explicit TicTacToe(const Options& options) : board_(options["rows"], options["columns"]), line_(options["line"]) {}

  Player toMove() const override { return marks_ % 2; }

  void legalMoves(MoveList& moves) const override { board_.addEmptyCells(moves); }

  void makeMove(Move cell) override {
    board_[cell] = toMove();
    last_ = cell;
    ++marks_;
    won_ = marks_ >= 2 * line_ - 1 && board_.hasLine(cell, line_);
  }

  std::optional<Result> gameOver() const override {
    if (won_) return Result::winFor(board_[last_]);
    if (marks_ == board_.size()) return Result::draw();
    return std::nullopt;
  }

  void update(GameView& view) const override {
    view.grid(board_);
    if (won_) view.winningLine(board_.longestLine(last_));
  }

  std::uint64_t key() const override { return board_.key(); }

  void describe(Features& features, Player viewer) const override { features.grid(board_, viewer); }

  void promisingMoves(MoveList& moves) const override { board_.addCellsNearPieces(moves); }

 private:
  GameBoard board_;
  int line_;
  int marks_ = 0;
  Cell last_ = 0;
  bool won_ = false;
};

PARLOR_EXPORT_GAME(TicTacToe)
