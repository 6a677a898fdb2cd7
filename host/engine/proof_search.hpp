#pragma once

#include <deque>
#include <vector>

#include "engine/proof_table.hpp"
#include "engine/searcher.hpp"

namespace parlor::engine {

/// The exact solver for games without chance: null-window alpha-beta with a transposition table.
///
/// It asks one kind of question: can the mover force a win, or the others force its loss, within so many of their
/// own moves? Asking both at growing depths finds the shortest win first, and two firm noes are a draw.
class ProofSearch {
 public:
  enum class Stop { settled, deepEnough, outOfBudget, metChance };
  /// It cannot see past chance, but can go on with the lines that have none.
  enum class AtChance { stop, goOn };

  explicit ProofSearch(Inquiry& inquiry);

  /// Narrows the inquiry's verdicts until they are settled, or wins of `deepest` moves have been looked for.
  /// A later call goes on from the depth that this one reached.
  Stop deepen(int deepest, AtChance atChance, Budget& budget);

  /// Looks among all moves for a win in `depth`. False if the budget ran out.
  bool findWin(int depth, Budget& budget);

  /// Looks whether the move at `index` loses in `depth`. False if the budget ran out.
  bool findLoss(std::size_t index, int depth, Budget& budget);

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

  template <class Work>
  bool lookAt(int depth, Budget& budget, Work work);
  void examine(std::size_t index, std::initializer_list<Outcome> outcomes, int previousDepth);
  int ask(const State& state, Outcome goal, int depth);
  static std::optional<int> recall(const ProofTable::Entry* entry, int depth);
  int search(const State& state, std::uint64_t key, int depth, std::size_t ply);
  int searchMoves(const State& state, bool attacking, int depth, std::size_t ply, Move& best, bool hasBest);
  void spend(std::int64_t nanos);
  std::uint64_t keyOf(const State& state) const;
  std::int64_t& historyOf(bool attacking, Move move);

  Inquiry& inquiry_;
  const Player rootMover_;
  Outcome goal_ = Outcome::win;  // for the root's mover. Whoever plays for it is attacking.
  AtChance atChance_ = AtChance::stop;
  std::size_t statesHeld_ = 0;
  bool learnsOrder_ = false;
  Move lastWinningMove_ = 0;
  int depth_ = 1;
  int finishedDepth_ = 0;
  std::int64_t work_ = 0;
  Budget* budget_ = nullptr;
  ProofTable table_;
  std::deque<Ply> plies_;
  std::vector<std::int64_t> history_;
  MoveBuffer buffer_;
};

}  // namespace parlor::engine
