#include "engine/graph_solver.hpp"

#include <cmath>

#include "engine/components.hpp"

namespace parlor::engine {

/// One for each node, all from one seat's point of view.
using Values = std::vector<double>;

struct SolvedGraph {
  PositionGraph graph;
  std::vector<Values> wins{};  ///< For each seat.
  Values points{};             ///< For the first seat. The second has the rest.
  bool isRepeatable = false;   ///< It was solved by a repeatable search.
};

namespace {

using Node = PositionGraph::Node;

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

void findOdds(SolvedGraph& solved, int seats, Budget& budget) {
  const Components components(solved.graph);
  for (Player seat = 0; seat < seats; ++seat)
    solved.wins.push_back(Valuer(solved.graph, components, seat, budget).chanceToWin());
  solved.points = Valuer(solved.graph, components, 0, budget).expectedPoints();
}

void fillInOdds(const SolvedGraph& solved, Node node, Advice& advice) {
  // Chance's outcomes are told for the first seat.
  const auto mover = static_cast<std::size_t>(std::max(solved.graph.mover(node), 0));
  for (const Values& ofSeat : solved.wins) advice.winProbabilities.push_back(ofSeat[node]);
  for (std::size_t index = 0; index < advice.verdicts.size(); ++index) {
    const Node next = solved.graph.edges(node)[index].target;
    advice.verdicts[index].odds = {mover == 0 ? solved.points[next] : 1 - solved.points[next],
                                   solved.wins[mover][next]};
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
  inquiry.memory.odds.reset();  // There may not be room for two.
  const auto solved = std::make_shared<SolvedGraph>();
  PositionGraph& graph = solved->graph;
  if (!graph.explore(inquiry, budget) || graph.edges(PositionGraph::root).size() != inquiry.moves.size()) return;
  try {
    if (!graph.hasChance()) return fillInProofs(graph, inquiry.advice, budget);
    findOdds(*solved, inquiry.root.seats(), budget);
  } catch (const GraphTooSlow&) {
    return;
  }
  fillInOdds(*solved, PositionGraph::root, inquiry.advice);
  solved->isRepeatable = inquiry.allowance.reckoned;
  if (inquiry.root.hasKey()) inquiry.memory.odds = solved;
}

void recallOdds(Inquiry& inquiry, Budget& /*budget*/) {
  const SolvedGraph* solved = inquiry.memory.odds.get();
  if (solved == nullptr || (inquiry.allowance.reckoned && !solved->isRepeatable)) return;
  const std::optional<Node> node = solved->graph.find(inquiry.root);
  if (node && solved->graph.edges(*node).size() == inquiry.moves.size()) fillInOdds(*solved, *node, inquiry.advice);
}

}  // namespace parlor::engine
