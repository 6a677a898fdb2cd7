#pragma once

#include <memory>
#include <vector>

#include "engine/branch.hpp"

namespace parlor::engine {

class ProofTable;
struct SolvedGraph;

/// What one search of a game leaves for the next, under the same options.
struct Memory {
  std::vector<Branch> trees{};  ///< One for each thread. They start at the position that is to be searched.
  std::shared_ptr<const SolvedGraph> odds{};
  std::shared_ptr<ProofTable> endings{};  ///< It holds for any position.

  /// Keeps what still matters once `move` is made.
  void follow(Move move) {
    for (Branch& tree : trees) tree = tree.behind(move);
  }
};

}  // namespace parlor::engine
