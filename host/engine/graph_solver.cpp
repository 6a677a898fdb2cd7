#include "engine/graph_solver.hpp"

#include <cmath>
#include <deque>
#include <unordered_map>

namespace parlor::engine {
namespace {

constexpr std::size_t mostPositions = 500'000;
constexpr std::size_t mostEdges = 16'000'000;

class Graph {
 public:
  struct Edge {
    std::uint32_t target;
    std::uint32_t weight;
  };

  /// Nodes 0 to 2 stand for every finished game: player 0's loss, draw and win.
  static constexpr std::uint32_t root = 3;
  static std::uint32_t ending(Outcome forFirst) { return static_cast<std::uint32_t>(static_cast<int>(forFirst) + 1); }

  bool explore(const State& start, Budget& budget) {
    nodeFor(start);
    State next = start;
    MoveBuffer buffer;
    for (; !frontier_.empty(); frontier_.pop_front()) {
      const State& state = frontier_.front();
      const Player mover = state.toMove();
      const std::span<Move> moves = state.legalMoves(buffer);
      if (size_ > mostPositions || edges_.size() > mostEdges || !budget.spend(std::ssize(moves) * 8)) return false;
      nodes_.push_back({mover, edges_.size(), moves.size()});
      hasChance_ |= mover == chance;
      for (const Move move : moves) {
        next = state;
        next.makeMove(move);
        edges_.push_back({nodeFor(next), mover == chance ? state.chanceWeight(move) : 0});
      }
    }
    return true;
  }

  bool hasChance() const { return hasChance_; }
  Player mover(std::uint32_t node) const { return nodes_[node].mover; }
  std::span<const Edge> edges(std::uint32_t node) const {
    return std::span(edges_).subspan(nodes_[node].firstEdge, nodes_[node].edgeCount);
  }

  /// Recomputes each node's value from its children's until none changes. Returns none if the budget ends.
  /// `winner`'s ending starts at `won`, and all else at `notWon`, so that endless play wins nothing.
  template <class Recompute>
  std::vector<double> settle(Player winner, double won, double notWon, Budget& budget, Recompute recompute) const {
    std::vector<double> values(size_, notWon);
    values[ending(seenBy(winner, Outcome::win))] = won;
    for (bool changed = true; changed;) {
      changed = false;
      for (std::uint32_t node = size_ - 1; node >= root; --node) {
        if (!budget.spend(std::ssize(edges(node)) / 4 + 1)) return {};
        const double value = recompute(node, values);
        changed |= value != values[node] && std::abs(value - values[node]) > 1e-15;
        values[node] = value;
      }
    }
    return values;
  }

 private:
  struct Node {
    Player mover = nobody;
    std::size_t firstEdge = 0;
    std::size_t edgeCount = 0;
  };

  std::uint32_t nodeFor(const State& state) {
    if (const auto result = state.result()) return ending((*result)[0]);
    if (state.hasKey())
      if (const auto [known, isNew] = byKey_.emplace(state.key(), size_); !isNew) return known->second;
    frontier_.push_back(state);
    return size_++;
  }

  std::vector<Node> nodes_ = std::vector<Node>(root);
  std::vector<Edge> edges_;
  std::uint32_t size_ = root;
  std::deque<State> frontier_;
  std::unordered_map<std::uint64_t, std::uint32_t> byKey_;
  bool hasChance_ = false;
};

std::pair<double, double> rangeOfChildren(const Graph& graph, std::uint32_t node, const std::vector<double>& values) {
  double least = values[graph.edges(node).front().target];
  double most = least;
  for (const Graph::Edge edge : graph.edges(node)) {
    least = std::min(least, values[edge.target]);
    most = std::max(most, values[edge.target]);
  }
  return {least, most};
}

/// For each node, how likely `winner` is to win when both sides play for that alone.
std::vector<double> oddsOf(Player winner, const Graph& graph, Budget& budget) {
  return graph.settle(winner, 1, 0, budget, [&](std::uint32_t node, const std::vector<double>& odds) {
    if (graph.mover(node) != chance) {
      const auto [least, most] = rangeOfChildren(graph, node, odds);
      return graph.mover(node) == winner ? most : least;
    }
    double sum = 0;
    double total = 0;
    for (const Graph::Edge edge : graph.edges(node)) {
      sum += edge.weight * odds[edge.target];
      total += edge.weight;
    }
    return sum / total;
  });
}

/// For each node, how many moves of their own `winner` needs; infinity if they cannot force a win.
std::vector<double> distancesOf(Player winner, const Graph& graph, Budget& budget) {
  return graph.settle(winner, 0, HUGE_VAL, budget, [&](std::uint32_t node, const std::vector<double>& distances) {
    const auto [least, most] = rangeOfChildren(graph, node, distances);
    return graph.mover(node) == winner ? least + 1 : most;
  });
}

bool fillInOdds(const Graph& graph, Advice& advice, Budget& budget) {
  const std::vector<double> firstPlayers = oddsOf(0, graph, budget);
  const std::vector<double> movers = graph.mover(Graph::root) == 1 ? oddsOf(1, graph, budget) : firstPlayers;
  if (firstPlayers.empty() || movers.empty()) return false;
  advice.winProbability = firstPlayers[Graph::root];
  for (std::size_t index = 0; index < advice.verdicts.size(); ++index)
    advice.verdicts[index].score = movers[graph.edges(Graph::root)[index].target];
  return true;
}

bool fillInProofs(const Graph& graph, Advice& advice, Budget& budget) {
  const std::vector<double> own = distancesOf(graph.mover(Graph::root), graph, budget);
  const std::vector<double> others = distancesOf(opponent(graph.mover(Graph::root)), graph, budget);
  if (own.empty() || others.empty()) return false;
  for (std::size_t index = 0; index < advice.verdicts.size(); ++index) {
    const std::uint32_t next = graph.edges(Graph::root)[index].target;
    const bool wins = std::isfinite(own[next]);
    const bool loses = std::isfinite(others[next]);
    advice.verdicts[index].prove(wins ? Outcome::win : loses ? Outcome::loss : Outcome::draw);
    advice.verdicts[index].movesToWin = static_cast<int>(wins ? own[next] + 1 : loses ? others[next] : 0);
  }
  return true;
}

}  // namespace

bool solveGraph(const State& root, Advice& advice, Budget budget) {
  Graph graph;
  if (!graph.explore(root, budget) || graph.edges(Graph::root).size() != advice.verdicts.size()) return false;
  return graph.hasChance() ? fillInOdds(graph, advice, budget) : fillInProofs(graph, advice, budget);
}

}  // namespace parlor::engine
