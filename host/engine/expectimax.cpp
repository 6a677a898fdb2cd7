#include "engine/expectimax.hpp"

#include <cmath>
#include <deque>
#include <parlor/random.hpp>

#include "engine/payoff.hpp"

namespace parlor::engine {
namespace {

constexpr double unlikely = 1e-4;  // A line that is less likely ends at its next quiet position.

class Expectimax {
 public:
  Expectimax(const Inquiry& inquiry, Budget& budget)
      : inquiry_(inquiry), budget_(budget), seat_(inquiry.root.toMove()) {}

  std::vector<double> deepen(int deepest) {
    std::vector<double> values(inquiry_.moves.size());
    try {
      // Depth 0 trusts the heuristic at once, so that there is an answer even if a single turn is too much.
      for (int depth = 0; depth <= deepest && metHorizon_; ++depth) {
        metHorizon_ = false;
        std::vector<double> deeper;
        for (const inspect::NamedMove& move : inquiry_.moves)
          deeper.push_back(valueOf(inquiry_.root, move.move, depth, 1, 0));
        values = std::move(deeper);
      }
    } catch (const OutOfTime&) {
      // Values from two depths cannot be compared, so the unfinished one is dropped.
    }
    return values;
  }

 private:
  struct Ply {
    State state;
    std::vector<Move> moves{};
  };

  struct Memo {
    std::uint64_t key = 0;
    double value = 0;
  };

  double valueOf(const State& state, Move move, int depth, double likelihood, std::size_t ply) {
    const Costs& costs = inquiry_.traits.costs;
    if (!budget_.spend(2 * costs.tryMoveNanos)) throw OutOfTime();
    if (plies_.size() <= ply) plies_.push_back({state});
    State& next = plies_[ply].state;
    next = state;
    next.makeMove(move);
    if (next.isOver()) return finalValue(next);
    if (next.isQuiet()) depth = likelihood < unlikely ? 0 : depth - 1;
    if (depth <= 0 || ply >= deepestPly || ply * costs.stateBytes > inquiry_.mostBytes) {
      metHorizon_ = true;
      return inPoints(next.heuristic(seat_));
    }
    if (!next.hasKey()) return search(plies_[ply], depth, likelihood, ply + 1);
    const std::uint64_t key = scramble(scramble(next.key()) + static_cast<std::uint64_t>(depth));
    Memo& memo = memos_[key % memos_.size()];
    if (memo.key != key) memo = {key, search(plies_[ply], depth, likelihood, ply + 1)};
    return memo.value;
  }

  double search(Ply& here, int depth, double likelihood, std::size_t ply) {
    const std::span<Move> moves = here.state.legalMoves(buffer_);
    here.moves.assign(moves.begin(), moves.end());
    const Player mover = here.state.toMove();
    if (mover == chance) return average(here, depth, likelihood, ply);
    const double side = mover == seat_ ? 1 : -1;
    double best = -HUGE_VAL;
    for (const Move move : here.moves) best = std::max(best, side * valueOf(here.state, move, depth, likelihood, ply));
    return side * best;
  }

  double average(const Ply& here, int depth, double likelihood, std::size_t ply) {
    double total = 0;
    for (const Move outcome : here.moves) total += here.state.chanceWeight(outcome);
    double mean = 0;
    for (const Move outcome : here.moves) {
      const double share = here.state.chanceWeight(outcome) / total;
      mean += share * valueOf(here.state, outcome, depth, likelihood * share, ply);
    }
    return mean;
  }

  /// With a curve, all values are expected points.
  double inPoints(double guess) const {
    return inquiry_.search.curve ? inquiry_.search.curve->pointsFor(guess) : guess;
  }

  double finalValue(const State& finished) const {
    const double merit = meritOf(finished, seat_);
    if (isAboutScore(finished)) return inPoints(merit);
    if (inquiry_.search.curve) return pointsFor(endingOf(finished).value_or(Ending()).outcomeOf(seat_));
    const double place = placesOf(finished)[static_cast<std::size_t>(seat_)];
    return (2 * place - 1) * certainWin + merit;
  }

  const Inquiry& inquiry_;
  Budget& budget_;
  Player seat_;
  bool metHorizon_ = true;
  std::deque<Ply> plies_;
  std::vector<Memo> memos_ = std::vector<Memo>(1 << 16);
  MoveBuffer buffer_;
};

}  // namespace

void searchExpectimax(Inquiry& inquiry, Budget& budget, const Effort& effort) {
  const std::vector<double> values = Expectimax(inquiry, budget).deepen(effort.deepest);
  if (inquiry.search.curve) return estimateByPoints(inquiry.advice, values);
  preferByValue(inquiry.advice, values, effort.slips, inquiry.search.seed);
}

}  // namespace parlor::engine
