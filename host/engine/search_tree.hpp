#pragma once

#include <atomic>
#include <vector>

#include "engine/branch.hpp"
#include "engine/payoff.hpp"
#include "engine/playout.hpp"
#include "engine/searcher.hpp"

namespace parlor::engine {

/// Monte Carlo tree search (UCT) that also proves wins, draws and losses. Each thread grows a tree of its
/// own, and they share nothing until their results are added up.
///
/// Where a move is seldom made twice in a game, it tends to be as good later as now. Each move of a random game then
/// earns credit all the way up the path (RAVE), and a new node starts with the credit of the same moves above it.
class SearchTree {
 public:
  /// `known` has a verdict for each of the root's moves in order. It grows on from `kept`, unless that is empty.
  /// A full tree stops growing, not searching.
  SearchTree(const State& root, const std::vector<Verdict>& known, const Traits& traits, std::uint64_t seed,
             std::size_t mostBytes, const Branch& kept);

  /// Simulates until the budget ends, none are `left`, or the root's value is proven. Trees share `left`, so
  /// that a fast core takes on what a slow one does not get to.
  void search(Budget budget, std::atomic<std::int64_t>& left);

  /// Gives the root's move at `index` a third of the simulations, and all of them once the root is proven.
  void focusOn(std::size_t index) { focus_ = &nodes_[nodes_[0].firstChild + index]; }

  /// Leaves the root's move at `index` untried, unless all the others lose.
  void shunAt(std::size_t index) {
    if (Node& node = nodes_[nodes_[0].firstChild + index]; node.visits == 0 && !node.proven) shun(node);
  }

  bool isProven() const { return nodes_[0].proven && (focus_ == nullptr || focus_->proven); }
  std::uint64_t simulations() const { return nodes_[0].visits - keptSimulations_; }

  /// Adds this tree's simulations and proofs to `verdicts`.
  void addTo(std::vector<Verdict>& verdicts) const;

  /// Hands over the tree, if a later search can use it. Rewards for a score or a place are measured from the root.
  Branch release() { return payoff_ ? Branch() : Branch{std::move(nodes_), std::move(credits_)}; }

 private:
  using Node = TreeNode;

  /// False once the budget is used up.
  bool simulate(Budget& budget);
  void growFrom(const Branch& kept);
  void expand(Node& node);
  void shunUnpromising(const Node& node);
  static void shun(Node& node);
  void proveEndings(Node& node);
  void inheritCredit(const Node& node);
  Node& select(const Node& node);
  Node& selectWithCredit(const Node& node);
  Playout playOutAndNote(Budget& budget);
  void shareCredit(Ending ending);
  /// Without `rewards`, each seat earns the ending's points.
  void backUp(Ending ending, const std::optional<Rewards>& rewards);
  /// The seat whose scores the node at this level of the path holds.
  Player scorerAt(std::size_t level) const { return level == 0 ? 0 : std::max<Player>(path_[level - 1]->mover, 0); }
  static void prove(Node& node, Player scorer, Ending ending);
  bool proveFromChildren(Node& node, Player scorer);

  State root_;
  State state_;
  State scratch_;
  Costs costs_;
  std::optional<Payoff> payoff_;  // where more than points is at stake
  bool provesEndings_;
  Random random_;
  std::vector<Node> nodes_;  // never reallocated, so pointers into it stay good
  std::vector<Node*> path_;
  Node* focus_ = nullptr;
  std::vector<std::uint64_t> halfPoints_;  // of each of the root's moves
  std::uint32_t keptSimulations_ = 0;
  bool alternates_;
  std::vector<Credit> credits_;  // one for each node, or none at all
  MoveNotes notes_;
  MoveBuffer buffer_;
};

}  // namespace parlor::engine
