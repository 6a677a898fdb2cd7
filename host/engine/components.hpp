#pragma once

#include "engine/position_graph.hpp"

namespace parlor::engine {

/// A graph's unfinished positions in groups that lead to each other. A group leads only to itself and to earlier ones,
/// so they can be valued one by one, and only a loop has to be gone over again.
struct Components {
  explicit Components(const PositionGraph& graph);

  std::vector<PositionGraph::Node> nodes;
  std::vector<std::uint32_t> sizes;
};

}  // namespace parlor::engine
