#include "engine/ending_solver.hpp"

#include <deque>
#include <numeric>
#include <parlor/random.hpp>

#include "engine/guesses.hpp"
#include "engine/proof_table.hpp"

namespace parlor::engine {
namespace {

// Ordering pays only where there is a large tree to save, so it gets cheaper towards the end of the game.
constexpr int pliesForTable = 6;
constexpr int pliesForJudge = 12;
constexpr double repliesForOneLogit = 4;

/// What the other player needs, to keep the mover from getting `need`.
Outcome toThwart(Outcome need) { return need == Outcome::win ? Outcome::draw : Outcome::win; }

class EndingSolver {
 public:
  EndingSolver(const Inquiry& inquiry, ProofTable& table, Budget& budget)
      : inquiry_(inquiry),
        judge_(inquiry.newJudge()),
        table_(table),
        budget_(budget),
        lastPly_(static_cast<int>(inquiry.traits.survey.moves.mean)) {}

  /// Whether the root's mover gets `need` or better by making `move`. Throws OutOfTime, also if the game has chance or
  /// may never end.
  bool secures(Move move, Outcome need) {
    State next = inquiry_.root;
    next.makeMove(move);
    const Player mover = inquiry_.root.toMove();
    if (const auto result = next.result()) return (*result)[static_cast<std::size_t>(mover)] >= need;
    return gets(next, mover, need, 1);
  }

 private:
  struct Child {
    Move move;
    std::uint32_t slot;
    float cost;  ///< The least is tried first.
  };

  /// The room that one level of the recursion needs, kept so that nothing is allocated in it.
  struct Ply {
    std::vector<State> states;
    std::vector<Child> children;
  };

  /// Whether `seat` can force `need` or better in a game that is not over.
  bool gets(const State& state, Player seat, Outcome need, int ply) {
    const Player mover = state.toMove();
    if (mover == chance || ply >= deepestPly) throw OutOfTime();
    return mover == seat ? moverGets(state, mover, need, ply) : !moverGets(state, mover, toThwart(need), ply);
  }

  bool moverGets(const State& state, Player mover, Outcome need, int ply) {
    lastPly_ = std::max(lastPly_, ply + 1);
    while (std::ssize(plies_) <= ply) plies_.emplace_back();
    if (lastPly_ - ply < pliesForTable || !state.hasKey()) return search(state, mover, need, ply);
    const std::uint64_t key = scramble(state.key()) + static_cast<std::uint64_t>(need);
    if (const ProofTable::Entry* known = table_.find(key)) return known->forced;
    const std::uint64_t before = nodes_;
    const bool succeeds = search(state, mover, need, ply);
    table_.store(
        {.key = key, .forced = succeeds, .effort = static_cast<std::uint8_t>(std::bit_width(nodes_ - before))});
    return succeeds;
  }

  bool search(const State& state, Player mover, Outcome need, int ply) {
    Ply& here = plies_[static_cast<std::size_t>(ply)];
    const int pliesLeft = lastPly_ - ply;
    const bool orders = pliesLeft >= pliesForTable;
    here.children.clear();
    for (const Move move : state.legalMoves(buffer_)) here.children.push_back({move, 0, 0});
    const Costs& costs = inquiry_.traits.costs;
    nodes_ += here.children.size();
    if (!budget_.spend(std::ssize(here.children) *
                       (costs.tryMoveNanos + (pliesLeft >= pliesForJudge ? judge_.nanos() : 0))))
      throw OutOfTime();

    std::uint32_t open = 0;
    for (const Child child : here.children) {
      if (open == here.states.size()) {
        if (++statesHeld_ * costs.stateBytes > inquiry_.mostBytes) throw OutOfTime();
        here.states.push_back(state);
      }
      State& next = here.states[open] = state;
      next.makeMove(child.move);
      if (const auto result = next.result()) {
        if ((*result)[static_cast<std::size_t>(mover)] >= need) return true;
      } else if (orders) {
        here.children[open] = {child.move, open, 0};
        ++open;
      } else if (gets(next, mover, need, ply + 1)) {
        return true;
      }
    }
    const std::span children(here.children.data(), open);
    if (open > 1) order(children, here.states, mover, pliesLeft >= pliesForJudge);
    return std::ranges::any_of(children,
                               [&](const Child& child) { return gets(here.states[child.slot], mover, need, ply + 1); });
  }

  /// Any move that succeeds will do, so the best one to try is likely to succeed and leaves few replies (fastest
  /// first).
  void order(std::span<Child> children, const std::vector<State>& states, Player mover, bool asksJudge) {
    for (Child& child : children) {
      const State& next = states[child.slot];
      const double replies = next.toMove() == mover ? 0 : static_cast<double>(next.legalMoves(buffer_).size());
      const double lead = asksJudge ? judge_.leadOf(next, mover) : 0;
      child.cost = static_cast<float>(
          replies - (judge_.isLearned() ? repliesForOneLogit * lead : lead / (std::abs(lead) + 1e-9 + scale_)));
      if (!judge_.isLearned()) scale_ += (std::abs(lead) - scale_) / 64;
    }
    // Insertion keeps the game's own order among equals, and allocates nothing.
    for (auto next = children.begin(); next != children.end(); ++next)
      std::rotate(std::ranges::upper_bound(children.begin(), next, next->cost, {}, &Child::cost), next, next + 1);
  }

  const Inquiry& inquiry_;
  Judge judge_;
  ProofTable& table_;
  Budget& budget_;
  int lastPly_;       // the furthest that the game has been seen to go
  double scale_ = 0;  // the usual size of a heuristic's lead
  std::uint64_t nodes_ = 0;
  std::size_t statesHeld_ = 0;
  std::deque<Ply> plies_;
  MoveBuffer buffer_;
};

}  // namespace

double choiceBitsLeft(const Inquiry& inquiry, double enough) {
  const double inRandomPlay = inquiry.traits.survey.choiceBits;
  Judge judge = inquiry.newJudge();
  State state = inquiry.root;
  State next = state;
  MoveBuffer buffer;
  double bits = 0;
  for (int ply = 0; ply < deepestPly && std::max(bits, inRandomPlay) < enough && !state.isOver(); ++ply) {
    const Player mover = state.toMove();
    if (mover == chance) return enough;
    const auto leadAfter = [&](Move move) {
      next = state;
      next.makeMove(move);
      const auto result = next.result();
      return result ? certainWin * static_cast<int>((*result)[static_cast<std::size_t>(mover)])
                    : judge.leadOf(next, mover);
    };
    bits += std::log2(static_cast<double>(state.legalMoves(buffer).size()));
    std::pair<double, Move> best{-HUGE_VAL, 0};
    for (const Move move : state.promisingMoves(buffer)) best = std::max(best, {leadAfter(move), move});
    state.makeMove(best.second);
  }
  return std::max(bits, inRandomPlay);
}

void solveEnding(Inquiry& inquiry, Budget& budget) {
  std::vector<Verdict>& verdicts = inquiry.advice.verdicts;
  const std::optional<std::size_t> focus = inquiry.focus();
  // The coach works backwards through a game, so each of its tables is a head start for the next position.
  const auto table = focus && inquiry.memory.endings ? inquiry.memory.endings : std::make_shared<ProofTable>();
  if (focus) inquiry.memory.endings = table;
  EndingSolver solver(inquiry, *table, budget);
  const auto ask = [&](std::size_t index, Outcome need) {
    Verdict& verdict = verdicts[index];
    if (verdict.atLeast >= need || verdict.atMost < need) return;
    if (solver.secures(inquiry.moves[index].move, need))
      verdict.atLeast = need;
    else
      verdict.atMost = need == Outcome::win ? Outcome::draw : Outcome::loss;
  };
  std::vector<std::size_t> order(verdicts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return inquiry.leads.at(index); });
  try {
    for (const Outcome need : {Outcome::win, Outcome::draw}) {
      if (focus) ask(*focus, need);
      for (const std::size_t index : order)
        if (std::ranges::max_element(verdicts, {}, &Verdict::atLeast)->atLeast < need) ask(index, need);
    }
    // The best move is known now. The rest serves to say why, or to rate them all.
    for (const std::size_t index : order)
      for (const Outcome need : {Outcome::win, Outcome::draw})
        if (!inquiry.isSettled()) ask(index, need);
  } catch (const OutOfTime&) {
    // What is proven so far stands.
  }
}

}  // namespace parlor::engine
