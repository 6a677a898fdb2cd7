#include "engine/components.hpp"

#include <limits>

namespace parlor::engine {

// Tarjan's algorithm, with a stack of its own since a line may be millions of positions long.
Components::Components(const PositionGraph& graph) {
  using Node = PositionGraph::Node;
  constexpr std::uint32_t unseen = 0;
  constexpr std::uint32_t placed = std::numeric_limits<std::uint32_t>::max();
  struct Visit {
    Node node;
    std::uint32_t number;
    std::uint32_t nextEdge = 0;
  };
  std::vector<std::uint32_t> earliest(graph.size(), unseen);  // the first open node that each is known to reach
  std::vector<Node> open;
  std::vector<Visit> visits;
  std::uint32_t count = 0;
  const auto enter = [&](Node node) {
    visits.push_back({node, earliest[node] = ++count});
    open.push_back(node);
  };
  for (enter(PositionGraph::root); !visits.empty();) {
    Visit& visit = visits.back();
    const Node node = visit.node;
    if (visit.nextEdge < graph.edges(node).size()) {
      const Node target = graph.edges(node)[visit.nextEdge].target;
      if (earliest[target] == unseen) {
        enter(target);
      } else {
        earliest[node] = std::min(earliest[node], earliest[target]);
        ++visit.nextEdge;
      }
      continue;
    }
    if (earliest[node] == visit.number) {
      const std::size_t before = nodes.size();
      for (; earliest[node] != placed; open.pop_back()) {
        earliest[open.back()] = placed;
        if (graph.mover(open.back()) != nobody) nodes.push_back(open.back());
      }
      sizes.push_back(static_cast<std::uint32_t>(nodes.size() - before));
    }
    visits.pop_back();
  }
}

}  // namespace parlor::engine
