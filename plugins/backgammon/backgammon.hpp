#pragma once

#include <bit>
#include <parlor/learning.hpp>
#include <parlor/tabletop.hpp>
#include <set>

namespace backgammon {

using namespace parlor;
using namespace parlor::tabletop;

// Each player counts the points from their own home: checkers move from 24 down to 1, and then off.
inline constexpr int off = 0;
inline constexpr int bar = 25;
inline constexpr int checkersEach = 15;

/// The same point in the other player's numbering.
constexpr int across(int point) { return 25 - point; }

/// One checker, moved by one die. It packs into a Move.
struct Hop {
  int from;
  int die;

  static Hop of(Move move) { return {move / 8, move % 8}; }
  Move move() const { return from * 8 + die; }
  int to() const { return std::max(from - die, off); }
};

/// A bit for each point.
using Points = std::uint32_t;

/// Where all checkers stand, and which hops that allows.
struct Board {
  using Side = std::array<std::int8_t, 32>;  // The spare ones make whole words.

  std::array<Side, 2> sides{};

  int count(Player player, int point) const { return sides[player][point]; }
  /// Where the player has at least `least` checkers, the bar included.
  Points pointsWith(Player player, int least) const;
  /// The same on the board itself, in the other player's numbering.
  Points acrossPointsWith(Player player, int least) const;
  /// The point of the player's last checker; `off` once all are borne off.
  int rearmost(Player player) const { return static_cast<int>(std::bit_width(pointsWith(player, 1) >> 1)); }
  int pips(Player player) const;
  /// The points from which the player can move by `die`.
  Points movable(Player player, int die) const;
  /// Whether `die` can still be played after the hop, or the game is then over.
  bool leavesPlay(Player player, Hop hop, int die) const;
  /// Returns whether it hit a blot.
  bool make(Player player, Hop hop);
};

/// One game, with no doubling cube.
class Backgammon final : public TableGame, public Heuristic, public Learnable {
 public:
  static GameInfo info();
  explicit Backgammon(const Options& options);

  Player toMove() const override { return phase_ == Phase::opening || phase_ == Phase::falling ? chance : turn_; }
  void legalMoves(MoveList& moves) const override;
  void makeMove(Move move) override;
  std::optional<Result> gameOver() const override;
  std::uint32_t chanceWeight(Move outcome) const override {
    return phase_ == Phase::opening ? 1 : Dice(outcome).weight();
  }
  int score(Player player) const override;
  bool isAutomatic(Move move) const override { return move == pass; }
  std::string moveName(Move move) const override;
  std::string moveWords(Move move) const override;
  std::uint64_t key() const override;

  double heuristic(Player player) const override;
  bool isQuiet() const override { return phase_ == Phase::rolling; }
  void describe(Features& features, Player viewer) const override;

  void update(GameView& view) const override;

 private:
  enum class Phase : std::uint8_t { opening, rolling, falling, moving };
  static constexpr Move roll = -1;
  static constexpr Move pass = -2;

  /// Which checker is where, so that the view can follow each.
  struct Checker {
    std::int8_t point;
    std::int8_t height;
  };

  void beginMoving(int high, int low);
  void play(Hop hop);
  void restack(Player player, int from, int to);
  static void showBoard(GameView& view);
  void showCheckers(GameView& view) const;
  void showDice(GameView& view) const;
  void showInputs(GameView& view) const;
  void offerRuns(GameView& view, const std::vector<Move>& begun,
                 std::set<std::pair<int, std::uint64_t>>& reached) const;

  Board board_;
  std::array<std::array<Checker, checkersEach>, 2> checkers_{};
  Phase phase_ = Phase::opening;
  Player turn_ = 0;
  Player thrower_ = 0;
  Dice thrown_;
  Dice unplayed_;
};

}  // namespace backgammon
