#include "engine/alpha_beta.hpp"

#include <cmath>
#include <deque>
#include <numeric>
#include <parlor/random.hpp>

#include "engine/parallel.hpp"
#include "engine/payoff.hpp"
#include "engine/value_table.hpp"

namespace parlor::engine {
namespace {

/// A float's bits, which order as it does. So any heuristic's scale works, and `value + 1` is the next value up.
using Value = std::int32_t;

constexpr Value won = std::bit_cast<Value>(static_cast<float>(certainWin)) + (1 << 24);
constexpr Value unbounded = won + (1 << 24);
constexpr int deepestPruning = 4;

Value encoded(double guess) {
  const auto size = std::bit_cast<Value>(static_cast<float>(std::abs(guess)));
  return guess < 0 ? -size : size;
}

double decoded(Value value) { return std::copysign(std::bit_cast<float>(std::abs(value)), value); }

/// How many plies less deeply a move is first searched, for coming late in the order (late move reductions).
int reductionOf(std::ptrdiff_t nth, int depth) {
  if (depth >= 6 && nth >= 9) return 3;
  if (depth >= 4 && nth >= 6) return 2;
  return depth >= 2 && nth >= 4 ? 1 : 0;
}

/// The same where learned values have put the moves in order, and this one looks `behind` the best so far.
int reductionOf(std::ptrdiff_t nth, int depth, double behind) {
  constexpr double logitsForOnePly = 0.3;
  constexpr double mostBehind = 1.5;
  const double forLateness = 0.6 * std::log(static_cast<float>(nth)) * std::log(static_cast<float>(depth)) + 0.4;
  return std::min(static_cast<int>(forLateness + std::clamp(behind, 0.0, mostBehind) / logitsForOnePly), depth - 1);
}

/// A learned value has a known scale, so a move whose guess is far from the window need not be searched (futility
/// pruning). Values swing more once the game is lopsided.
bool isBeyondDoubt(double guess, double window, int depth) {
  constexpr double decided = 3;
  const double margin = (0.02 + 0.09 * depth) * (1 + std::abs(window) / 2);
  return std::abs(window) < decided && std::abs(guess - window) > margin;
}

/// One thread's search. Values are for the player to move.
class AlphaBeta {
 public:
  AlphaBeta(const Inquiry& inquiry, const State& root, ValueTable& table, Budget budget, std::uint64_t seed)
      : inquiry_(inquiry),
        root_(root),
        judge_(inquiry.newJudge()),
        table_(table),
        budget_(std::move(budget)),
        order_(inquiry.moves.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    Random random(seed);
    for (std::size_t left = order_.size(); left > 1; --left)
      std::swap(order_[left - 1], order_[random.below(static_cast<std::uint32_t>(left))]);
  }

  /// A value for each move. Unless every move is to be rated, all but the best are upper bounds.
  std::vector<double> deepen(int first, int deepest) {
    values_.assign(order_.size(), -unbounded);
    try {
      for (int depth = first; depth <= deepest; ++depth) {
        metHorizon_ = false;
        searchRoot(depth);
        if (!metHorizon_ || std::abs(values_[order_[0]]) > encoded(certainWin)) break;
      }
    } catch (const OutOfTime&) {
      // What the unfinished depth found is already in the values.
    }
    std::vector<double> values;
    std::ranges::transform(values_, std::back_inserter(values), decoded);
    return values;
  }

 private:
  struct Child {
    Move move;
    std::uint16_t place;
    std::int32_t priority;
    std::optional<Value> glance{};  ///< What the position after it looks like.
  };

  /// The room that one level of the recursion needs, kept so that nothing is allocated in it.
  struct Ply {
    State state;
    std::vector<Child> children{};
    std::optional<Move> killer{};
  };

  void searchRoot(int depth) {
    const std::optional<std::size_t> focus = inquiry_.focus();
    const bool onlyChooses = inquiry_.search.goal == Goal::chooseMove && inquiry_.search.level == Level::best;
    const bool rateAll = !onlyChooses && !focus;
    std::vector<Value> found(values_.size());
    Value best = -unbounded;
    for (const std::size_t index : order_) {
      const Move move = inquiry_.moves[index].move;
      if (!inquiry_.isWorthTrying(index)) {
        found[index] = -won;
      } else if (rateAll || index == focus || best == -unbounded) {
        found[index] = valueOf(root_, move, depth, -unbounded, unbounded, 0);
      } else {
        found[index] = valueOf(root_, move, depth, best, best + 1, 0);
        if (found[index] > best) found[index] = valueOf(root_, move, depth, best, unbounded, 0);
        if (found[index] <= best) found[index] = std::min(found[index], best - 1);
      }
      if (found[index] <= best) continue;
      if (best != -unbounded && onlyChooses) values_[index] = std::ranges::max(values_) + 1;  // in case time runs out
      best = found[index];
    }
    values_ = found;
    std::ranges::stable_sort(order_, std::greater(), [&](std::size_t index) { return values_[index]; });
  }

  /// The value of making `move`, for whoever makes it. Turns need not alternate.
  Value valueOf(const State& state, Move move, int depth, Value alpha, Value beta, int ply,
                std::optional<Value> glance = {}) {
    if (!budget_.spend(3 * inquiry_.traits.costs.tryMoveNanos)) throw OutOfTime();
    const Player mover = state.toMove();
    if (plies_.empty()) plies_.push_back({state});
    State& next = plies_[static_cast<std::size_t>(ply)].state;
    next = state;
    next.makeMove(move);
    if (const std::optional<Ending> ending = endingOf(next)) return finalValue(next, *ending, mover, ply);
    const Player nextMover = next.toMove();
    const bool isTooDeep =
        ply >= deepestPly || plies_.size() * inquiry_.traits.costs.stateBytes > inquiry_.mostBytes / 8;
    if (nextMover == chance || isTooDeep || (depth <= 1 && (depth <= -longestUnrest || judge_.isQuiet(next))))
      return guessAt(next, mover);
    if (judge_.isLearned() && depth <= deepestPruning && beta == alpha + 1 && judge_.isQuiet(next)) {
      const Value guess = glance ? *glance : guessAt(next, mover);
      if (isBeyondDoubt(decoded(guess), decoded(alpha), depth)) return guess;
    }
    return nextMover == mover ? search(next, depth - 1, alpha, beta, ply + 1)
                              : -search(next, depth - 1, -beta, -alpha, ply + 1);
  }

  Value guessAt(const State& state, Player seat) {
    metHorizon_ = true;
    budget_.spend(judge_.nanos());
    return encoded(judge_.leadOf(state, seat));
  }

  /// A win is better by a wider margin, and then sooner.
  static Value finalValue(const State& finished, Ending ending, Player seat, int ply) {
    constexpr double widest = 10'000;
    const double margin = std::clamp(meritOf(finished, seat) - meritOf(finished, 1 - seat), -widest, widest);
    const auto sign = static_cast<Value>(ending.outcomeOf(seat));
    return sign * (won - ply) + std::abs(sign) * static_cast<Value>(margin) * 2 * deepestPly;
  }

  Value search(const State& state, int depth, Value alpha, Value beta, int ply) {
    using Bound = ValueTable::Bound;
    const std::uint64_t key = state.hasKey() ? scramble(state.key()) : 0;
    const std::optional<ValueTable::Entry> known = state.hasKey() ? table_.find(key) : std::nullopt;
    if (known && known->depth >= depth && known->settles(alpha, beta)) {
      metHorizon_ = true;
      return known->value;
    }
    if (std::ssize(plies_) <= ply) plies_.push_back({state});
    Ply& here = plies_[static_cast<std::size_t>(ply) - 1];
    const Player mover = state.toMove();
    listChildren(state, here, known ? known->best : -1);
    // A glance at every move is worth its cost only away from the horizon, and once the likeliest move was not enough.
    const bool ranks = depth >= (judge_.isLearned() ? 2 : 3);
    const std::ptrdiff_t firstToRank = !ranks ? -1 : known || !judge_.isLearned() ? 1 : 0;
    ValueTable::Entry result{-unbounded, 0, static_cast<std::int8_t>(depth), Bound::atMost};
    for (auto child = here.children.begin(); child != here.children.end(); ++child) {
      const std::ptrdiff_t nth = child - here.children.begin();
      if (nth == firstToRank) rankByGlance(state, {child, here.children.end()}, ply);
      std::iter_swap(child, std::ranges::max_element(child, here.children.end(), {}, &Child::priority));
      const Value value = valueOfNth(state, *child, nth, depth, alpha, beta, ply);
      if (value > result.value) std::tie(result.value, result.best) = std::pair(value, child->place);
      if (value <= alpha) continue;
      alpha = value;
      result.bound = value < beta ? Bound::exact : Bound::atLeast;
      if (value < beta) continue;
      here.killer = child->move;
      std::int32_t& history = historyOf(mover, child->move);
      history = std::min(history + std::max(depth, 1) * std::max(depth, 1), mostHistory);
      break;
    }
    if (state.hasKey()) table_.store(key, result);
    return result.value;
  }

  /// Moves after the first are expected to be worse, which is cheaper to show, and late ones less deeply.
  Value valueOfNth(const State& state, const Child& child, std::ptrdiff_t nth, int depth, Value alpha, Value beta,
                   int ply) {
    const auto look = [&](int plies, Value upper) {
      return valueOf(state, child.move, plies, alpha, upper, ply, child.glance);
    };
    if (nth == 0) return look(depth, beta);
    const bool isRanked = judge_.isLearned() && child.glance && nth >= 2;
    const int reduction =
        isRanked ? reductionOf(nth, depth, decoded(alpha) - decoded(*child.glance)) : reductionOf(nth, depth);
    // A search of one ply would only repeat the glance, unless the position may be unquiet.
    if (isRanked && depth - reduction <= 1 && *child.glance <= alpha && !state.tellsQuiet()) return *child.glance;
    Value value = look(depth - reduction, alpha + 1);
    if (value > alpha && reduction > 0) value = look(depth, alpha + 1);
    return value > alpha && value < beta ? look(depth, beta) : value;
  }

  void listChildren(const State& state, Ply& here, int bestPlace) {
    const Player mover = state.toMove();
    here.children.clear();
    for (const Move move : state.promisingMoves(buffer_)) {
      const auto place = static_cast<std::uint16_t>(here.children.size());
      const std::int32_t priority = place == bestPlace    ? mostHistory + 2
                                    : move == here.killer ? mostHistory + 1
                                                          : historyOf(mover, move);
      here.children.push_back({move, place, priority});
    }
  }

  /// History cannot tell a capture from a plain move, and a capture must not be among the late ones. So the moves that
  /// look best at once go ahead: all of them in the order of learned values, or the best two by a heuristic.
  void rankByGlance(const State& state, std::span<Child> children, int ply) {
    constexpr std::ptrdiff_t promoted = 2;
    const Player mover = state.toMove();
    State& next = plies_[static_cast<std::size_t>(ply)].state;
    for (Child& child : children) {
      if (!budget_.spend(2 * inquiry_.traits.costs.tryMoveNanos)) throw OutOfTime();
      next = state;
      next.makeMove(child.move);
      const std::optional<Ending> ending = endingOf(next);
      child.glance = ending ? finalValue(next, *ending, mover, ply) : guessAt(next, mover);
      if (judge_.isLearned()) child.priority = *child.glance;
    }
    if (judge_.isLearned()) return;
    const auto rest = children.begin() + std::min(promoted, std::ssize(children));
    std::ranges::partial_sort(children, rest, std::greater(), &Child::glance);
    for (Child& child : std::span(children.begin(), rest)) child.priority = mostHistory + 1;
  }

  std::int32_t& historyOf(Player mover, Move move) {
    constexpr std::uint32_t golden = 0x9E3779B1;
    return history_[(static_cast<std::uint32_t>(move) * 2 + static_cast<std::uint32_t>(mover)) * golden >>
                    (32 - historyBits)];
  }

  static constexpr int historyBits = 14;
  static constexpr std::int32_t mostHistory = 1 << 30;

  const Inquiry& inquiry_;
  const State& root_;
  Judge judge_;
  ValueTable& table_;
  Budget budget_;
  std::vector<std::size_t> order_;  // of the root's moves, best first
  std::vector<Value> values_;
  bool metHorizon_ = false;
  std::deque<Ply> plies_;
  std::vector<std::int32_t> history_ = std::vector<std::int32_t>(1 << historyBits);
  MoveBuffer buffer_;
};

std::size_t slotsFor(const Inquiry& inquiry, int deepest) {
  const double slotsASecond = inquiry.weights != nullptr ? 5e5 : 2e6;
  const double wanted = deepest < deepestPly ? 0 : inquiry.allowance.seconds * slotsASecond;
  return static_cast<std::size_t>(std::clamp(wanted, 1e4, static_cast<double>(inquiry.mostBytes) / 64));
}

}  // namespace

void searchAlphaBeta(Inquiry& inquiry, Budget& budget, int deepest, int threads) {
  if (!inquiry.values) inquiry.values = std::make_shared<ValueTable>(slotsFor(inquiry, deepest));
  const std::vector<State> roots(static_cast<std::size_t>(std::clamp(threads, 1, mostThreads)), inquiry.root);
  // The other threads only fill the table, each in an order of its own.
  inParallel(static_cast<int>(roots.size()), [&](int thread, std::stop_source& finished) {
    const auto index = static_cast<std::size_t>(thread);
    Budget own = budget;
    own.endWith(finished.get_token());
    AlphaBeta search(inquiry, roots[index], *inquiry.values, own, scramble(inquiry.search.seed + index));
    std::vector<double> found = search.deepen(1 + thread % 2, std::min(deepest, deepestPly));
    if (thread != 0) return;
    inquiry.leads = std::move(found);
    finished.request_stop();
  });
}

}  // namespace parlor::engine
