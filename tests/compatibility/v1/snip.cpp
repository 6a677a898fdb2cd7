// A game as it was written against release 1.
#include <parlor/game.hpp>

using namespace parlor;

class Snip final : public GameModel {
 public:
  static GameInfo info() {
    return {.id = "snip",
            .name = "Snip",
            .rules = "Roll, then claim a cell and those beside it. Each scores the die. The higher score wins.",
            .seats = {{"Red", Look::stone()}, {"Blue", Look::stone()}},
            .options = {Option::range("size", "Board size", 2, 8, 4)}};
  }

  explicit Snip(const Options& options) : board_(options["size"], options["size"]), left_(board_.size()) {}

  Player toMove() const override { return step_ == Step::falling ? chance : turn_; }

  void legalMoves(MoveList& moves) const override {
    if (step_ == Step::rolling) moves.add(roll);
    if (step_ == Step::claiming) board_.addEmptyCells(moves);
    if (step_ == Step::falling)
      for (int face = 1; face <= 6; ++face) moves.add(face);
  }

  void makeMove(Move move) override {
    if (step_ == Step::rolling) {
      step_ = Step::falling;
    } else if (step_ == Step::falling) {
      die_ = move;
      step_ = Step::claiming;
    } else {
      claim(move);
      for (const Cell beside : board_.sideNeighbours(move))
        if (board_.isEmpty(beside)) claim(beside);
      turn_ = opponent(turn_);
      step_ = Step::rolling;
    }
  }

  std::optional<Result> gameOver() const override {
    if (left_ > 0) return std::nullopt;
    return score_[0] == score_[1] ? Result::draw() : Result::winFor(score_[0] > score_[1] ? 0 : 1);
  }

  // A number means a move only in its own position, so a face and a cell can share one.
  std::string moveName(Move move) const override {
    if (step_ == Step::rolling) return "roll";
    return step_ == Step::falling ? std::to_string(move) : cellName(move);
  }

  void update(GameView& view) const override {
    view.grid(board_);
    view.field("{0}", std::to_string(score_[0]));
    view.field("{1}", std::to_string(score_[1]));

    const Rect beside{board_.columns() + 0.2, 0, 1, 1};
    view.cell({.name = "die", .bounds = beside, .style = CellStyle::bare});
    view.piece({.id = "die", .name = std::to_string(die_), .look = Look::die(die_), .cell = "die"});
    if (step_ == Step::claiming)
      view.movement({.piece = "die", .from = Point{beside.x + 2, 2}, .curve = RealFunction::easeOut(), .turns = 1});

    if (!gameOver())
      view.button({.label = "Roll", .move = roll, .refusal = step_ == Step::rolling ? "" : "Claim a cell first"});
  }

 private:
  enum class Step { rolling, falling, claiming };
  static constexpr Move roll = 0;

  void claim(Cell cell) {
    board_[cell] = turn_;
    score_[turn_] += die_;
    --left_;
  }

  GameBoard board_;
  int left_;
  Player turn_ = 0;
  Step step_ = Step::rolling;
  int die_ = 0;
  std::array<int, 2> score_{};
};

PARLOR_EXPORT_GAME(Snip)
