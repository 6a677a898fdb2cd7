#pragma once

#include <deque>
#include <vector>

#include "core/advice.hpp"
#include "engine/budget.hpp"
#include "engine/playout.hpp"
#include "engine/proof_table.hpp"

namespace parlor::engine {

/// The exact solver for games without chance: null-window alpha-beta with a transposition table.
///
/// It asks one kind of question: can this player force a win within so many of their own moves? Asking it
/// of both players at growing depths finds the shortest win first, and two firm noes are a draw.
class ProofSearch {
 public:
  enum class Ending { settled, deepEnough, outOfBudget, metChance };

  explicit ProofSearch(const State& root);

  /// Narrows `verdicts`, one for each of the root's moves in order, until `goal` is met or wins of
  /// `deepest` moves have been looked for. A later call goes on from the depth that this one reached.
  Ending deepen(std::vector<Verdict>& verdicts, Goal goal, int deepest, Budget budget);

 private:
  /// An answer is the number of moves that the win takes, or one of these.
  static constexpr int notYet = -1;
  static constexpr int never = -2;

  struct Child {
    Move move;
    std::uint32_t slot;
    std::uint64_t key;
    std::int64_t priority;
  };

  /// The room that one level of the recursion needs, kept so that nothing is allocated in it.
  struct Ply {
    std::vector<State> states;
    std::vector<Child> children;
  };

  void examine(Verdict& verdict, Move move, int previousDepth);
  int ask(const State& state, Player winner, int depth);
  static std::optional<int> recall(const ProofTable::Entry* entry, int depth);
  int search(const State& state, std::uint64_t key, int depth, std::size_t ply);
  int searchMoves(const State& state, bool attacking, int depth, std::size_t ply, Move& best, bool hasBest);
  std::uint64_t keyOf(const State& state) const;
  std::int64_t& historyOf(bool attacking, Move move);

  State root_;
  Player winner_ = 0;
  bool learnsOrder_ = false;
  int depth_ = 1;
  int finishedDepth_ = 0;
  std::int64_t work_ = 0;
  Budget* budget_ = nullptr;
  ProofTable table_;
  std::deque<Ply> plies_;
  std::vector<std::int64_t> history_;
  MoveBuffer buffer_;
};

/// Whether `verdicts` already tell all that `goal` asks for.
bool isSettled(const std::vector<Verdict>& verdicts, Goal goal);

}  // namespace parlor::engine
