#pragma once

#include <deque>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/searcher.hpp"

namespace parlor::engine {

/// Every position that can follow from an inquiry's root, with the moves between them.
class PositionGraph {
 public:
  using Node = std::uint32_t;
  static constexpr Node root = 0;

  struct Edge {
    Node target;
    std::uint32_t weight;  ///< For an outcome of chance.
  };

  /// False if the game is too large for the budget or for memory.
  bool explore(const Inquiry& inquiry, Budget& budget);

  /// Only a game with keys can tell a position again.
  std::optional<Node> find(const State& state) const;

  Node size() const { return static_cast<Node>(places_.size()); }
  bool hasChance() const { return hasChance_; }
  /// `nobody` where the game is over.
  Player mover(Node node) const { return places_[node].mover; }
  Ending ending(Node node) const { return places_[node].ending; }
  /// In the order of the game's legal moves.
  std::span<const Edge> edges(Node node) const {
    return std::span(edges_).subspan(places_[node].firstEdge, places_[node].edgeCount);
  }

 private:
  struct Place {
    Player mover = nobody;
    Ending ending{};
    std::uint16_t edgeCount = 0;
    std::size_t firstEdge = 0;
  };

  Node nodeFor(const State& state);
  std::size_t bytes(const Costs& costs) const;

  std::vector<Place> places_;
  std::vector<Edge> edges_;
  std::deque<std::pair<Node, State>> unexplored_;
  std::unordered_map<std::uint64_t, Node> byKey_;
  std::map<Ending, Node> byEnding_;  // All games that end alike share a node.
  bool hasChance_ = false;
};

}  // namespace parlor::engine
