#include "engine/search_tree.hpp"

#include <bit>
#include <cmath>

namespace parlor::engine {
namespace {

constexpr float exploration = 0.7F;
constexpr float unvisited = 100;             // beats any real score
constexpr std::uint32_t visitsToExpand = 8;  // keeps the tree small enough to stay in the cache
constexpr std::uint64_t mostSimulations = 1U << 30;

// A float's bits are nearly its logarithm, which is close enough for weighing exploration.
float roughLog(std::uint32_t count) {
  const auto bits = std::bit_cast<std::int32_t>(static_cast<float>(count + 1)) - std::bit_cast<std::int32_t>(1.0F);
  return static_cast<float>(bits) * (0.693F / (1 << 23));
}

/// An ending in which `seat` has this outcome, and everyone else the opposite.
Ending endingWith(Player seat, Outcome outcome, int seats) {
  inspect::Outcomes outcomes{};
  for (Player other = 0; other < seats; ++other)
    outcomes[static_cast<std::size_t>(other)] = other == seat ? outcome : inspect::reversed(outcome);
  return Ending(outcomes);
}

bool suitsCredit(const State& root, const Traits& traits) {
  constexpr double fewRepeats = 0.05;
  const bool fitsOneCall = longestPlayout * traits.costs.randomMoveNanos <= longestCallNanos;
  return root.seats() == 2 && !traits.hasChance && fitsOneCall && traits.survey.moves.mean > 0 &&
         traits.survey.repeats <= fewRepeats;
}

}  // namespace

SearchTree::SearchTree(const State& root, const std::vector<Verdict>& known, const Traits& traits, std::uint64_t seed,
                       std::size_t mostBytes, const Branch& kept)
    : root_(root),
      state_(root),
      scratch_(root),
      costs_(traits.costs),
      provesEndings_(traits.isAboutOutcome),
      random_(seed),
      halfPoints_(known.size()),
      alternates_(traits.survey.alternates) {
  if (Payoff::isNeededFor(root)) payoff_.emplace(traits.survey);
  nodes_.reserve(std::max<std::size_t>(mostBytes / (sizeof(Node) + sizeof(Credit)), std::size_t{PARLOR_MAX_MOVES} * 2));
  if (suitsCredit(root, traits)) credits_.emplace_back();
  path_.reserve(1024);  // also keeps its busy start away from other threads' memory
  const bool fits =
      !kept.nodes.empty() && kept.nodes.size() < nodes_.capacity() && kept.credits.empty() == credits_.empty();
  if (fits)
    growFrom(kept);
  else
    expand(nodes_.emplace_back());
  const Node& top = nodes_[0];
  if (top.children != known.size()) throw inspect::BrokenPromise("its legal moves change from one call to the next");
  for (std::size_t index = 0; index < known.size(); ++index)
    if (known[index].proven())
      prove(nodes_[top.firstChild + index], top.mover, endingWith(top.mover, known[index].atLeast, root.seats()));
}

void SearchTree::growFrom(const Branch& kept) {
  nodes_.insert(nodes_.end(), kept.nodes.begin(), kept.nodes.end());
  credits_ = kept.credits;
  keptSimulations_ = nodes_[0].visits;
  for (std::size_t index = 0; index < std::min<std::size_t>(halfPoints_.size(), nodes_[0].children); ++index)
    halfPoints_[index] = static_cast<std::uint64_t>(2 * nodes_[1 + index].rewards);
}

void SearchTree::search(Budget budget, std::atomic<std::int64_t>& left) {
  constexpr std::int64_t batch = 1024;
  while (nodes_[0].visits < mostSimulations) {
    const std::int64_t claimed = std::min(left.fetch_sub(batch), batch);
    if (claimed <= 0) return;
    for (std::int64_t done = 0; done < claimed; ++done)
      if (isProven() || !simulate(budget)) return;
  }
}

bool SearchTree::simulate(Budget& budget) {
  constexpr std::int64_t selectNanos = 30;
  state_ = root_;
  path_.assign(1, nodes_.data());
  Node* node = path_[0];
  if (focus_ != nullptr && !focus_->proven && (node->proven || node->visits % 3 == 0)) {
    node = focus_;
    state_.makeMove(node->move);
    path_.push_back(node);
  }
  while (node->children != 0 && !node->proven) {
    node = credits_.empty() || node->mover == chance ? &select(*node) : &selectWithCredit(*node);
    state_.makeMove(node->move);
    path_.push_back(node);
  }
  if (provesEndings_ && !node->proven && node->visits == 0)
    if (const std::optional<Ending> ending = endingOf(state_)) prove(*node, scorerAt(path_.size() - 1), *ending);
  const std::int64_t nanos = costs_.tryMoveNanos + std::ssize(path_) * (costs_.randomMoveNanos + selectNanos);

  if (node->proven) {
    for (std::size_t level = path_.size() - 1; level-- > 0;)
      if (!proveFromChildren(*path_[level], scorerAt(level))) break;
    notes_.forget();
    backUp(node->ending, std::nullopt);
    return budget.spend(nanos);
  }
  if (node->visits >= visitsToExpand && (provesEndings_ || !state_.isOver())) {
    expand(*node);
    proveEndings(*node);
    budget.spend(node->children * costs_.tryMoveNanos);
  }
  const Playout playout =
      credits_.empty() ? playOut(state_, random_, longestPlayout, costs_, budget) : playOutAndNote(budget);
  if (!playout.withinBudget) return false;
  const std::uint32_t moves = playout.playersMoves + static_cast<std::uint32_t>(path_.size());
  backUp(endingOf(state_).value_or(Ending()), payoff_ ? std::optional(payoff_->of(state_, moves)) : std::nullopt);
  return budget.spend(nanos);
}

void SearchTree::expand(Node& node) {
  if (nodes_.capacity() - nodes_.size() < PARLOR_MAX_MOVES) return;
  const std::span<Move> moves = state_.legalMoves(buffer_);
  node.mover = static_cast<std::int8_t>(state_.toMove());
  node.firstChild = static_cast<std::uint32_t>(nodes_.size());
  node.children = static_cast<std::uint16_t>(moves.size());
  // Unvisited moves are tried in a random order.
  for (const Move move : moves)
    nodes_.push_back({.mean = unvisited + static_cast<float>(random_.below(1 << 16)), .move = move});
  if (state_.isGuided() && node.mover != chance) shunUnpromising(node);
  if (!credits_.empty()) inheritCredit(node);
}

// They stay in the tree, or a position would be proven lost as soon as its promising moves are.
void SearchTree::shunUnpromising(const Node& node) {
  notes_.forget();
  for (const Move move : state_.promisingMoves(buffer_)) notes_.note(node.mover, move, 0);
  for (Node& child : std::span(&nodes_[node.firstChild], node.children))
    if (notes_.find(node.mover, child.move) == nullptr) shun(child);
}

void SearchTree::shun(Node& node) {
  constexpr float barelyAboveLost = 1e-6F;
  node.isShunned = true;
  node.mean = barelyAboveLost;
}

void SearchTree::proveEndings(Node& node) {
  if (!provesEndings_ || node.children == 0 || node.mover == chance) return;
  for (Node& child : std::span(&nodes_[node.firstChild], node.children)) {
    scratch_ = state_;
    scratch_.makeMove(child.move);
    if (const std::optional<Ending> ending = endingOf(scratch_)) prove(child, node.mover, *ending);
  }
  proveFromChildren(node, scorerAt(path_.size() - 1));
}

void SearchTree::inheritCredit(const Node& node) {
  constexpr float mostInherited = 30;
  credits_.resize(nodes_.size());
  const auto isSameMoversAbove = [&](const Node* other) { return other != &node && other->mover == node.mover; };
  const auto above = std::find_if(path_.rbegin(), path_.rend(), isSameMoversAbove);
  if (above == path_.rend() || node.mover == chance) return;
  notes_.forget();
  for (std::uint32_t index = (*above)->firstChild; index < (*above)->firstChild + (*above)->children; ++index)
    notes_.note(node.mover, nodes_[index].move, index);
  for (std::size_t index = node.firstChild; index < nodes_.size(); ++index)
    if (const std::uint32_t* same = notes_.find(node.mover, nodes_[index].move))
      credits_[index] = {credits_[*same].mean, std::min(credits_[*same].games, mostInherited)};
}

SearchTree::Node& SearchTree::selectWithCredit(const Node& node) {
  constexpr float slightExploration = 0.1F;
  const float curiosity = slightExploration * std::sqrt(roughLog(node.visits));
  std::uint32_t best = node.firstChild;
  float strongest = -1;
  for (std::uint32_t index = node.firstChild; index < node.firstChild + node.children; ++index) {
    const Node& child = nodes_[index];
    const float urge = child.proven || child.isShunned
                           ? child.mean
                           : credits_[index].blendedWith(child.mean, static_cast<float>(child.visits)) +
                                 curiosity * (child.visits == 0 ? 1 : child.uncertainty);
    if (urge > strongest) std::tie(strongest, best) = std::pair(urge, index);
  }
  return nodes_[best];
}

// A game's own playout does not tell who made each move, so it serves only where turns alternate.
Playout SearchTree::playOutAndNote(Budget& budget) {
  notes_.forget();
  std::uint32_t made = 0;
  if (alternates_ && state_.hasPlayout() && !guidesPlayouts(state_) && !state_.isOver()) {
    const auto first = static_cast<std::uint32_t>(state_.toMove());
    made = std::min(state_.playOut(random_.next(), longestPlayout, buffer_.data()), longestPlayout);
    for (std::uint32_t step = 0; step < made; ++step)
      notes_.note(static_cast<Player>((first + step) % 2), buffer_[step], 0);
  }
  for (; made < longestPlayout && !state_.isOver(); ++made) {
    const Move move = guidedMove(state_, random_);
    if (state_.toMove() != chance) notes_.note(state_.toMove(), move, 0);
    state_.makeMove(move);
  }
  return {made, budget.spend((made + 1) * costs_.randomMoveNanos + std::ssize(path_) * nodes_[0].children * 4)};
}

void SearchTree::shareCredit(Ending ending) {
  for (std::size_t level = path_.size(); level-- > 0;) {
    const Node& node = *path_[level];
    if (node.children == 0 || node.mover == chance) continue;
    if (level + 1 < path_.size()) notes_.note(node.mover, path_[level + 1]->move, 0);
    const float reward = static_cast<float>(ending.halfPointsOf(node.mover)) / 2;
    for (std::uint32_t index = node.firstChild; index < node.firstChild + node.children; ++index)
      if (notes_.find(node.mover, nodes_[index].move) != nullptr) credits_[index].add(reward);
  }
}

SearchTree::Node& SearchTree::select(const Node& node) {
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

void SearchTree::backUp(Ending ending, const std::optional<Rewards>& rewards) {
  halfPoints_[static_cast<std::size_t>(path_[1] - &nodes_[1])] += ending.halfPointsOf(scorerAt(1));
  if (!credits_.empty()) shareCredit(ending);
  Player scorer = 0;
  for (Node* node : path_) {
    node->rewards += rewards ? (*rewards)[static_cast<std::size_t>(scorer)] : ending.halfPointsOf(scorer) * 0.5;
    const float share = 1 / static_cast<float>(++node->visits);
    if (!node->proven) {
      node->isShunned = false;
      node->mean = static_cast<float>(node->rewards) * share;
      node->uncertainty = std::sqrt(share);
    }
    scorer = std::max<Player>(node->mover, 0);
  }
}

void SearchTree::prove(Node& node, Player scorer, Ending ending) {
  const Outcome outcome = ending.outcomeOf(scorer);
  node.proven = true;
  node.ending = ending;
  node.mean = outcome == Outcome::win ? unvisited * unvisited * unvisited : outcome == Outcome::draw ? 0.5F : 0;
  node.uncertainty = 0;
}

bool SearchTree::proveFromChildren(Node& node, Player scorer) {
  const std::span<const Node> children(&nodes_[node.firstChild], node.children);
  const bool allProven = std::ranges::all_of(children, &Node::proven);
  if (node.mover == chance) {
    const auto endsAlike = [&](const Node& child) { return child.ending == children[0].ending; };
    if (allProven && std::ranges::all_of(children, endsAlike)) prove(node, scorer, children[0].ending);
    return node.proven;
  }
  const Node& best = *std::ranges::max_element(children, {}, [&](const Node& child) {
    return child.proven ? static_cast<int>(child.ending.halfPointsOf(node.mover)) : -1;
  });
  if (allProven || (best.proven && best.ending.outcomeOf(node.mover) == Outcome::win)) prove(node, scorer, best.ending);
  return node.proven;
}

void SearchTree::addTo(std::vector<Verdict>& verdicts) const {
  for (std::size_t index = 0; index < verdicts.size(); ++index) {
    const Node& child = nodes_[nodes_[0].firstChild + index];
    Verdict& verdict = verdicts[index];
    if (child.proven) verdict.prove(child.ending.outcomeOf(nodes_[0].mover));
    if (child.visits == 0) continue;
    const auto before = static_cast<double>(verdict.simulations);
    verdict.simulations += child.visits;
    const auto after = static_cast<double>(verdict.simulations);
    verdict.score = (verdict.score * before + static_cast<double>(halfPoints_[index]) / 2) / after;
    if (payoff_) verdict.preference = (verdict.preference.value_or(0) * before + child.rewards) / after;
  }
}

}  // namespace parlor::engine
