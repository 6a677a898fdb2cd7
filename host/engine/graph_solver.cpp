#include "engine/graph_solver.hpp"

#include <cmath>

#include "engine/components.hpp"

namespace parlor::engine {
namespace {

using Node = PositionGraph::Node;
/// One for each node, all from one seat's point of view.
using Values = std::vector<double>;

struct GraphTooSlow {};

/// Values each node for one seat, which plays against all of the others.
class Valuer {
 public:
  Valuer(const PositionGraph& graph, const Components& components, Player seat, Budget& budget)
      : graph_(graph), components_(components), seat_(seat), budget_(budget) {}

  /// The chance of a win, when everyone plays for or against just that.
  Values chanceToWin() const {
    const auto isWin = [](Outcome outcome) { return outcome == Outcome::win ? 1.0 : 0.0; };
    return settle(isWin, 0, [this](Node node, const Values& values) { return bestOf(node, values); });
  }

  Values expectedPoints() const {
    const auto best = [this](Node node, const Values& values) { return bestOf(node, values); };
    // If it makes no difference whether endless play counts as lost or as won, that is the answer.
    Values least = settle(pointsFor, 0, best);
    const Values most = settle(pointsFor, 1, best);
    const auto agree = [](double low, double high) { return high - low < 1e-12; };
    return std::ranges::equal(least, most, agree) ? least : pointsWhereOneCanStall();
  }

  /// How many of their own moves the seat, or else its opponents, need to force `goal`; infinity if they cannot.
  Values movesToForce(Outcome goal) const {
    const auto reached = [&](Outcome outcome) { return outcome == goal ? 0 : HUGE_VAL; };
    return settle(reached, HUGE_VAL, [&](Node node, const Values& values) {
      const bool forcing = (graph_.mover(node) == seat_) == (goal == Outcome::win);
      return forcing ? values[pick(node, values, false)] + 1 : values[pick(node, values, true)];
    });
  }

 private:
  // With a slight preference for ending sooner, nobody stalls unless that is best. Those choices are then valued
  // exactly.
  Values pointsWhereOneCanStall() const {
    constexpr double patience = 0.9999;
    const Values hurried = settle(pointsFor, 0.5, [this](Node node, const Values& values) {
      return 0.5 + (bestOf(node, values) - 0.5) * patience;
    });
    return settle(pointsFor, 0.5, [&](Node node, const Values& values) {
      return graph_.mover(node) == chance ? meanOf(node, values)
                                          : values[pick(node, hurried, graph_.mover(node) == seat_)];
    });
  }

  /// Recomputes each node's value from its children's until none changes. Unfinished positions begin at `start`.
  template <class ValueOfOutcome, class Recompute>
  Values settle(ValueOfOutcome valueOf, double start, Recompute recompute) const {
    constexpr std::int64_t nanosForAnEdge = 6;
    Values values(graph_.size(), start);
    for (Node node = 0; node < graph_.size(); ++node)
      if (graph_.mover(node) == nobody) values[node] = valueOf(graph_.ending(node).outcomeOf(seat_));
    std::span<const Node> left = components_.nodes;
    for (const std::uint32_t size : components_.sizes) {
      for (bool changed = true; changed;) {
        changed = false;
        for (const Node node : left.first(size)) {
          if (!budget_.spend((std::ssize(graph_.edges(node)) + 1) * nanosForAnEdge)) throw GraphTooSlow();
          const double value = recompute(node, values);
          changed |= value != values[node] && std::abs(value - values[node]) > 1e-15;
          values[node] = value;
        }
      }
      left = left.subspan(size);
    }
    return values;
  }

  double bestOf(Node node, const Values& values) const {
    return graph_.mover(node) == chance ? meanOf(node, values)
                                        : values[pick(node, values, graph_.mover(node) == seat_)];
  }

  Node pick(Node node, const Values& values, bool highest) const {
    const auto valueAt = [&](PositionGraph::Edge edge) { return highest ? values[edge.target] : -values[edge.target]; };
    return std::ranges::max(graph_.edges(node), {}, valueAt).target;
  }

  double meanOf(Node node, const Values& values) const {
    double sum = 0;
    double total = 0;
    for (const auto [target, weight] : graph_.edges(node)) {
      sum += weight * values[target];
      total += weight;
    }
    return sum / total;
  }

  const PositionGraph& graph_;
  const Components& components_;
  Player seat_;
  Budget& budget_;
};

void fillInOdds(const PositionGraph& graph, int seats, Advice& advice, Budget& budget) {
  const Player mover = std::max(graph.mover(PositionGraph::root), 0);  // Chance's outcomes are told for the first seat.
  const Components components(graph);
  std::vector<Values> wins;
  wins.reserve(static_cast<std::size_t>(seats));
  for (Player seat = 0; seat < seats; ++seat) wins.push_back(Valuer(graph, components, seat, budget).chanceToWin());
  const Values points = Valuer(graph, components, mover, budget).expectedPoints();
  for (const Values& ofSeat : wins) advice.winProbabilities.push_back(ofSeat[PositionGraph::root]);
  for (std::size_t index = 0; index < advice.verdicts.size(); ++index) {
    const Node next = graph.edges(PositionGraph::root)[index].target;
    advice.verdicts[index].odds = {points[next], wins[static_cast<std::size_t>(mover)][next]};
  }
}

void fillInProofs(const PositionGraph& graph, Advice& advice, Budget& budget) {
  const Components components(graph);
  const Valuer valuer(graph, components, graph.mover(PositionGraph::root), budget);
  const Values toWin = valuer.movesToForce(Outcome::win);
  const Values toLose = valuer.movesToForce(Outcome::loss);
  for (std::size_t index = 0; index < advice.verdicts.size(); ++index) {
    const Node next = graph.edges(PositionGraph::root)[index].target;
    const bool wins = std::isfinite(toWin[next]);
    const bool loses = std::isfinite(toLose[next]);
    advice.verdicts[index].prove(wins ? Outcome::win : loses ? Outcome::loss : Outcome::draw);
    advice.verdicts[index].movesToWin = static_cast<int>(wins ? toWin[next] + 1 : loses ? toLose[next] : 0);
  }
}

}  // namespace

void solveGraph(Inquiry& inquiry, Budget& budget) {
  PositionGraph graph;
  if (!graph.explore(inquiry, budget) || graph.edges(PositionGraph::root).size() != inquiry.moves.size()) return;
  try {
    if (graph.hasChance())
      fillInOdds(graph, inquiry.root.seats(), inquiry.advice, budget);
    else
      fillInProofs(graph, inquiry.advice, budget);
  } catch (const GraphTooSlow&) {
    return;
  }
}

}  // namespace parlor::engine
