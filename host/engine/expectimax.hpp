#pragma once

#include <deque>

#include "engine/guesses.hpp"

namespace parlor::engine {

/// Looks ahead through chance, which it averages, with every other seat against the mover. Depth is counted in quiet
/// positions, so a depth of 1 finishes the turn. It serves one thread.
class Expectimax {
 public:
  Expectimax(Judge& judge, const Costs& costs, std::size_t mostBytes, std::size_t memos, Budget& budget);

  /// The judge's expectation for whoever makes `move`. Throws OutOfTime.
  double valueOf(const State& state, Move move, int depth);

  /// Whether any line was cut short since this was last asked.
  bool metHorizon() { return std::exchange(metHorizon_, false); }

 private:
  struct Ply {
    State state;
    std::vector<Move> moves{};
  };

  struct Memo {
    std::uint64_t key = 0;
    double value = 0;
  };

  /// How a line has gone so far.
  struct Path {
    int depth;  ///< That is left.
    double likelihood = 1;
    std::size_t ply = 0;
    int unrest = 0;  ///< Steps since the last quiet position.
  };

  double follow(const State& state, Move move, Path path);
  double search(Ply& here, const Path& path);
  double average(const Ply& here, const Path& path);
  double choose(const Ply& here, const Path& path);

  Judge& judge_;
  Costs costs_;
  std::size_t mostBytes_;
  Budget& budget_;
  Player seat_ = 0;
  bool metHorizon_ = false;
  std::deque<Ply> plies_;
  std::vector<Memo> memos_;
  MoveBuffer buffer_;
};

/// Ranks the inquiry's moves by ever deeper expectimax.
void searchExpectimax(Inquiry& inquiry, Budget& budget, int deepest);

}  // namespace parlor::engine
