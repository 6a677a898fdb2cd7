#include "engine/monte_carlo.hpp"

#include <bit>
#include <cmath>

namespace parlor::engine {
namespace {

constexpr float exploration = 0.7F;
constexpr float unvisited = 100;                // beats any real score
constexpr std::uint32_t visitsToExpand = 8;     // keeps the tree small enough to stay in the cache
constexpr std::uint32_t longestPlayout = 1000;  // a longer game counts as a draw
constexpr std::uint64_t mostSimulations = 1U << 30;

// A float's bits are nearly its logarithm, which is close enough for weighing exploration.
float roughLog(std::uint32_t count) {
  const auto bits = std::bit_cast<std::int32_t>(static_cast<float>(count + 1)) - std::bit_cast<std::int32_t>(1.0F);
  return static_cast<float>(bits) * (0.693F / (1 << 23));
}

std::uint32_t halfPointsOf(Outcome outcome) { return static_cast<std::uint32_t>(static_cast<int>(outcome) + 1); }

}  // namespace

MonteCarloTree::MonteCarloTree(const State& root, const std::vector<Verdict>& known, std::uint64_t seed,
                               std::size_t mostBytes)
    : root_(root), state_(root), random_(seed) {
  nodes_.reserve(std::max<std::size_t>(mostBytes / sizeof(Node), std::size_t{PARLOR_MAX_MOVES} * 2));
  path_.reserve(1024);  // also keeps its busy start away from other threads' memory
  Node& top = nodes_.emplace_back();
  expand(top);
  if (top.children != known.size()) throw inspect::Flaw("its legal moves change from one call to the next");
  for (std::size_t index = 0; index < known.size(); ++index)
    if (known[index].proven())
      prove(nodes_[top.firstChild + index], top.mover, seenBy(top.mover, known[index].atLeast));
}

void MonteCarloTree::search(Budget budget, std::atomic<std::int64_t>& left) {
  constexpr std::int64_t batch = 1024;
  while (simulations() < mostSimulations) {
    const std::int64_t claimed = std::min(left.fetch_sub(batch), batch);
    if (claimed <= 0) return;
    for (std::int64_t done = 0; done < claimed; ++done)
      if (isProven() || !budget.spend(simulate())) return;
  }
}

std::int64_t MonteCarloTree::simulate() {
  state_ = root_;
  path_.assign(1, nodes_.data());
  Node* node = path_[0];
  while (node->children != 0 && !node->proven) {
    node = &select(*node);
    state_.makeMove(node->move);
    path_.push_back(node);
  }
  if (!node->proven && node->visits == 0)
    if (const auto result = state_.result()) prove(*node, path_[path_.size() - 2]->mover, (*result)[0]);

  if (node->proven) {
    for (std::size_t level = path_.size() - 1; level-- > 0;)
      if (!proveFromChildren(*path_[level], level == 0 ? 0 : path_[level - 1]->mover)) break;
    backUp(node->value);
    return std::ssize(path_);
  }
  if (node->visits >= visitsToExpand) expand(*node);
  const std::uint32_t moves = playOut(state_, random_, longestPlayout);
  const auto result = state_.result();
  backUp(result ? (*result)[0] : Outcome::draw);
  return std::ssize(path_) + moves;
}

void MonteCarloTree::expand(Node& node) {
  if (nodes_.capacity() - nodes_.size() < PARLOR_MAX_MOVES) return;
  const std::span<Move> moves = state_.legalMoves(buffer_);
  node.mover = static_cast<std::int8_t>(state_.toMove());
  node.firstChild = static_cast<std::uint32_t>(nodes_.size());
  node.children = static_cast<std::uint16_t>(moves.size());
  // Unvisited moves are tried in a random order.
  for (const Move move : moves)
    nodes_.push_back({.mean = unvisited + static_cast<float>(random_.below(1 << 16)), .move = move});
}

MonteCarloTree::Node& MonteCarloTree::select(const Node& node) {
  Node* children = &nodes_[node.firstChild];
  if (node.mover == chance)
    return children[pickWeighted(random_, node.children,
                                 [&](std::uint32_t index) { return state_.chanceWeight(children[index].move); })];
  // Positive floats order as their bits do, so one integer maximum finds the best child without a branch.
  const float curiosity = exploration * std::sqrt(roughLog(node.visits));
  std::uint64_t best = 0;
  for (std::uint32_t index = 0; index < node.children; ++index) {
    const float urge = children[index].mean + curiosity * children[index].uncertainty;
    best = std::max(best, std::uint64_t{std::bit_cast<std::uint32_t>(urge)} << 32 | index);
  }
  return children[static_cast<std::uint32_t>(best)];
}

void MonteCarloTree::backUp(Outcome forFirst) {
  Player enteredBy = 0;
  for (Node* node : path_) {
    node->halfPoints += halfPointsOf(seenBy(enteredBy, forFirst));
    const float share = 1 / static_cast<float>(++node->visits);
    if (!node->proven) {
      node->mean = static_cast<float>(node->halfPoints) * 0.5F * share;
      node->uncertainty = std::sqrt(share);
    }
    enteredBy = node->mover;
  }
}

void MonteCarloTree::prove(Node& node, Player enteredBy, Outcome forFirst) {
  const Outcome outcome = seenBy(enteredBy, forFirst);
  node.proven = true;
  node.value = forFirst;
  node.mean = outcome == Outcome::win ? unvisited * unvisited * unvisited : outcome == Outcome::draw ? 0.5F : 0;
  node.uncertainty = 0;
}

bool MonteCarloTree::proveFromChildren(Node& node, Player enteredBy) {
  bool allProven = true;
  Outcome best = Outcome::loss;
  Outcome worst = Outcome::win;
  for (const Node& child : std::span(&nodes_[node.firstChild], node.children)) {
    allProven &= child.proven;
    if (!child.proven) continue;
    best = std::max(best, seenBy(node.mover, child.value));
    worst = std::min(worst, seenBy(node.mover, child.value));
  }
  const bool decided = node.mover == chance ? allProven && best == worst : allProven || best == Outcome::win;
  if (decided) prove(node, enteredBy, seenBy(node.mover, best));
  return decided;
}

void MonteCarloTree::addTo(std::vector<Verdict>& verdicts) const {
  for (std::size_t index = 0; index < verdicts.size(); ++index) {
    const Node& child = nodes_[nodes_[0].firstChild + index];
    Verdict& verdict = verdicts[index];
    if (child.proven) verdict.prove(seenBy(nodes_[0].mover, child.value));
    if (child.visits == 0) continue;
    const double points = verdict.score * static_cast<double>(verdict.simulations) + child.halfPoints / 2.0;
    verdict.simulations += child.visits;
    verdict.score = points / static_cast<double>(verdict.simulations);
  }
}

}  // namespace parlor::engine
