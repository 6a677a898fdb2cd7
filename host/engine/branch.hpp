#pragma once

#include <cstdint>
#include <vector>

#include "engine/move_credits.hpp"

namespace parlor::engine {

/// A position in a Monte Carlo tree. Scores are for the player who moves into it.
struct TreeNode {
  float mean = 0;
  float uncertainty = 0;
  double rewards = 0;
  std::uint32_t visits = 0;
  Move move = 0;
  std::uint32_t firstChild = 0;
  std::uint16_t children = 0;
  std::int8_t mover = nobody;  ///< Who moves out of it, once it has children.
  bool proven = false;
  bool isShunned = false;  ///< The game finds it unpromising, so it waits until all the others are lost.
  Ending ending{};         ///< Where best play leads, if it is proven.
};

/// A Monte Carlo tree, or the part of one that a later search can grow on from. Its root comes first.
struct Branch {
  std::vector<TreeNode> nodes;
  std::vector<Credit> credits;  ///< One for each node, or none at all.

  /// A copy of what lies behind one of the root's moves; empty if that was never looked into. Only the levels nearest
  /// to it are copied, so that a runner holds little while a person thinks.
  Branch behind(Move move) const;
};

}  // namespace parlor::engine
