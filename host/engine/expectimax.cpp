#include "engine/expectimax.hpp"

#include <cmath>
#include <parlor/random.hpp>

namespace parlor::engine {
namespace {

constexpr double unlikely = 1e-4;  // A line that is less likely ends at its next quiet position.

/// With learned values, only moves that come this close to the best are searched deeper (a move filter).
double marginAt(int depth) {
  constexpr double widest = 0.08;
  return widest / ((depth - 1) * (depth - 1));
}

}  // namespace

Expectimax::Expectimax(Judge& judge, const Costs& costs, std::size_t mostBytes, std::size_t memos, Budget& budget)
    : judge_(judge), costs_(costs), mostBytes_(mostBytes), budget_(budget), memos_(std::bit_ceil(memos)) {}

double Expectimax::valueOf(const State& state, Move move, int depth) {
  seat_ = state.toMove();
  return follow(state, move, {depth});
}

double Expectimax::follow(const State& state, Move move, Path path) {
  if (!budget_.spend(2 * costs_.tryMoveNanos)) throw OutOfTime();
  if (plies_.size() <= path.ply) plies_.push_back({state});
  Ply& here = plies_[path.ply++];
  State& next = here.state;
  next = state;
  next.makeMove(move);
  if (next.isOver()) return judge_.expectationOfEnding(next, seat_);
  const bool isQuiet = judge_.isQuiet(next);
  path.unrest = isQuiet ? 0 : path.unrest + 1;
  if (isQuiet) path.depth = path.likelihood < unlikely ? 0 : path.depth - 1;
  const bool stops = path.depth <= 0 || path.ply > deepestPly || path.ply * costs_.stateBytes > mostBytes_ ||
                     (judge_.isLearned() && path.unrest > longestUnrest);
  metHorizon_ |= stops;
  const auto workOut = [&] {
    if (!stops) return search(here, path);
    budget_.spend(judge_.nanos());
    return judge_.expectationOf(judge_.leadOf(next, seat_));
  };
  // A guess is worth remembering only where several orders of one turn's moves lead to it.
  if (!next.hasKey() || (stops && path.ply == 1)) return workOut();
  const std::uint64_t key =
      scramble(scramble(next.key()) + static_cast<std::uint64_t>(path.depth * PARLOR_MAX_SEATS + seat_));
  Memo& memo = memos_[key & (memos_.size() - 1)];
  if (memo.key != key) memo = {key, workOut()};
  return memo.value;
}

double Expectimax::search(Ply& here, const Path& path) {
  const std::span<Move> moves = here.state.promisingMoves(buffer_);
  here.moves.assign(moves.begin(), moves.end());
  return here.state.toMove() == chance ? average(here, path) : choose(here, path);
}

double Expectimax::average(const Ply& here, const Path& path) {
  double total = 0;
  for (const Move outcome : here.moves) total += here.state.chanceWeight(outcome);
  double mean = 0;
  for (const Move outcome : here.moves) {
    const double share = here.state.chanceWeight(outcome) / total;
    Path further = path;
    further.likelihood *= share;
    mean += share * follow(here.state, outcome, further);
  }
  return mean;
}

double Expectimax::choose(const Ply& here, const Path& path) {
  const double side = here.state.toMove() == seat_ ? 1 : -1;
  const auto bestOf = [&](const Path& way, const auto& deserves) {
    double best = -HUGE_VAL;
    for (const Move move : here.moves)
      if (deserves(move)) best = std::max(best, side * follow(here.state, move, way));
    return best;
  };
  const auto any = [](Move /*move*/) { return true; };
  if (!judge_.isLearned() || path.depth <= 1 || here.moves.size() == 1) return side * bestOf(path, any);

  // Once chance has spread the search thin, each player simply makes the turn that looks best.
  const bool isFirstTurn = path.likelihood == 1;
  Path shallower = path;
  shallower.depth = isFirstTurn ? path.depth - 1 : 1;
  const double floor = bestOf(shallower, any) - (isFirstTurn ? marginAt(path.depth) : 0);
  return side * bestOf(path, [&](Move move) { return side * follow(here.state, move, shallower) >= floor; });
}

void searchExpectimax(Inquiry& inquiry, Budget& budget, int deepest) {
  const std::size_t memos = deepest > 1 && inquiry.allowance.seconds > 0.05 ? 1 << 18 : 1 << 15;
  Judge judge = inquiry.newJudge();
  Expectimax search(judge, inquiry.traits.costs, inquiry.mostBytes, memos, budget);
  std::vector<double> values(inquiry.moves.size(), -certainWin);
  try {
    // Depth 0 trusts the judge at once, so that there is an answer even if a single turn is too much.
    for (int depth = 0; depth == 0 || (depth <= deepest && search.metHorizon()); ++depth) {
      const double best = std::ranges::max(values);
      const double floor = judge.isLearned() && depth > 1 ? best - marginAt(depth) : -HUGE_VAL;
      const auto deserves = [&](std::size_t index) {
        return inquiry.isWorthTrying(index) && (values[index] >= floor || index == inquiry.focus());
      };
      std::vector<double> deeper(values.size(), -certainWin);
      for (std::size_t index = 0; index < values.size(); ++index)
        if (deserves(index)) deeper[index] = search.valueOf(inquiry.root, inquiry.moves[index].move, depth);
      // A move that was left out stays as far behind the best as it was.
      const double drift = std::ranges::max(deeper) - best;
      for (std::size_t index = 0; index < values.size(); ++index)
        if (!deserves(index) && inquiry.isWorthTrying(index)) deeper[index] = values[index] + drift;
      values = std::move(deeper);
    }
  } catch (const OutOfTime&) {
    // Values from two depths cannot be compared, so the unfinished one is dropped.
  }
  for (double& value : values) value = judge.leadFor(value);
  inquiry.leads = values;
}

}  // namespace parlor::engine
