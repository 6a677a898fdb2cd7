#include "engine/position_graph.hpp"

namespace parlor::engine {

bool PositionGraph::explore(const Inquiry& inquiry, Budget& budget) {
  constexpr std::int64_t lookUpNanos = 150;
  const Costs& costs = inquiry.traits.costs;
  nodeFor(inquiry.root);
  State next = inquiry.root;
  MoveBuffer buffer;
  for (; !unexplored_.empty(); unexplored_.pop_front()) {
    const auto& [node, state] = unexplored_.front();
    const Player player = state.toMove();
    const std::span<Move> moves = state.legalMoves(buffer);
    if (!budget.spend(costs.randomMoveNanos)) return false;
    places_[node] = {player, {}, static_cast<std::uint16_t>(moves.size()), edges_.size()};
    hasChance_ |= player == chance;
    for (const Move move : moves) {
      if (bytes(costs) > inquiry.mostBytes || !budget.spend(costs.tryMoveNanos + lookUpNanos)) return false;
      next = state;
      next.makeMove(move);
      edges_.push_back({nodeFor(next), player == chance ? state.chanceWeight(move) : 0});
    }
  }
  return true;
}

std::optional<PositionGraph::Node> PositionGraph::find(const State& state) const {
  const auto known = state.hasKey() ? byKey_.find(state.key()) : byKey_.end();
  return known == byKey_.end() ? std::nullopt : std::optional(known->second);
}

std::size_t PositionGraph::bytes(const Costs& costs) const {
  constexpr std::size_t forAPosition = 100;  // with its key, and the values that it will get
  return size() * forAPosition + edges_.capacity() * sizeof(Edge) + unexplored_.size() * costs.stateBytes;
}

PositionGraph::Node PositionGraph::nodeFor(const State& state) {
  if (const std::optional<Ending> end = endingOf(state)) {
    const auto [known, isNew] = byEnding_.emplace(*end, size());
    if (isNew) places_.push_back({nobody, *end});
    return known->second;
  }
  if (state.hasKey())
    if (const auto [known, isNew] = byKey_.emplace(state.key(), size()); !isNew) return known->second;
  unexplored_.emplace_back(size(), state);
  places_.emplace_back();
  return size() - 1;
}

}  // namespace parlor::engine
