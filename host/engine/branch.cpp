#include "engine/branch.hpp"

#include <span>

namespace parlor::engine {

Branch Branch::behind(Move move) const {
  constexpr std::size_t mostNodes = 100'000;
  if (nodes.empty()) return {};
  const std::span<const TreeNode> children = std::span(nodes).subspan(nodes[0].firstChild, nodes[0].children);
  const auto top = std::ranges::find(children, move, &TreeNode::move);
  if (top == children.end() || top->children == 0) return {};

  Branch copy{{*top}, std::vector<Credit>(credits.empty() ? 0 : 1)};
  for (std::size_t index = 0; index < copy.nodes.size(); ++index) {
    TreeNode& node = copy.nodes[index];
    if (copy.nodes.size() > mostNodes) node.children = 0;
    const std::ptrdiff_t first = std::exchange(node.firstChild, static_cast<std::uint32_t>(copy.nodes.size()));
    const std::ptrdiff_t last = first + node.children;
    copy.nodes.insert(copy.nodes.end(), nodes.begin() + first, nodes.begin() + last);
    if (!credits.empty()) copy.credits.insert(copy.credits.end(), credits.begin() + first, credits.begin() + last);
  }
  return copy;
}

}  // namespace parlor::engine
