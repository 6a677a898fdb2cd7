#include "engine/think.hpp"

#include <limits>
#include <tuple>

#include "core/text.hpp"
#include "engine/graph_solver.hpp"
#include "engine/monte_carlo.hpp"
#include "engine/parallel.hpp"
#include "engine/proof_search.hpp"

namespace parlor::engine {
namespace {

constexpr std::uint64_t unlimited = std::numeric_limits<std::int64_t>::max();
constexpr double usualSeconds = 0.9;
constexpr double usualSolveSeconds = 60;
constexpr double workPerSecond = 25e6;  // for repeatable searches, in place of the clock
constexpr std::size_t treeBytes = 384 << 20;
constexpr int deepestProof = 1536;
constexpr int depthThatSuggestsALoop = 64;

/// Even the weakest level takes a win and blocks a threat, so that it never looks silly.
struct Strength {
  int lookAhead;  ///< It sees wins and losses of this many moves.
  std::uint64_t simulations;
};

Strength strengthOf(Level level) {
  switch (level) {
    case Level::random: return {0, 0};
    case Level::easy: return {1, 10};
    case Level::medium: return {1, 200};
    case Level::hard: return {3, 10'000};
    case Level::best: break;
  }
  return {3, unlimited};
}

double scoreOf(Outcome outcome) { return (static_cast<int>(outcome) + 1) / 2.0; }

class Thinker {
 public:
  Thinker(const State& state, const Search& search, const Watcher& watcher)
      : state_(state),
        search_(search),
        watcher_(watcher),
        random_(search.seed),
        moves_(state.namedMoves()),
        proof_(state) {
    for (const inspect::NamedMove& move : moves_) advice_.verdicts.push_back({.move = move.name});
  }

  Advice think() {
    if (search_.simulations != 0)
      simulate(search_.simulations, search_.threads, false);
    else if (search_.goal == Goal::solve)
      solve();
    else
      playAtLevel();
    choose();
    advice_.seconds = stopwatch_.seconds();
    return std::move(advice_);
  }

 private:
  using Ending = ProofSearch::Ending;

  double allowedSeconds() const {
    if (search_.seconds > 0) return search_.seconds;
    if (search_.simulations != 0) return Budget::noTimeLimit;
    return search_.goal == Goal::solve ? usualSolveSeconds : usualSeconds;
  }

  /// A budget that ends when the share `until` of the time is gone, having begun at the share `from`.
  Budget budget(double from, double until) const {
    if (!search_.repeatable || search_.seconds > 0 || search_.simulations != 0 || search_.goal == Goal::solve)
      return {watcher_, stopwatch_, allowedSeconds() * until};
    return {watcher_, stopwatch_, Budget::noTimeLimit, static_cast<std::int64_t>(workPerSecond * (until - from))};
  }

  bool settled() const { return advice_.winProbability || isSettled(advice_.verdicts, search_.goal); }

  Ending prove(int deepest, const Budget& budget) {
    return proof_.deepen(advice_.verdicts, search_.goal, deepest, budget);
  }

  void playAtLevel() {
    const Strength strength = strengthOf(search_.level);
    const bool chanceIsNear = prove(strength.lookAhead, budget(0, 0.1)) == Ending::metChance;
    if (search_.level == Level::best && !settled()) consultOracle();
    if (search_.level == Level::best && chanceIsNear) solveGraph(state_, advice_, budget(0.1, 0.5));
    if (settled() || strength.simulations == 0) return;
    if (search_.level == Level::best)
      simulate(unlimited, search_.threads, !chanceIsNear);
    else
      simulate(strength.simulations, 1, false);
  }

  void solve() {
    const bool byChance = state_.toMove() == chance;
    if (!byChance) consultOracle();
    if (settled()) return;
    if (byChance)
      solveGraph(state_, advice_, budget(0, 1));
    else
      solveExactly(budget(0, 1));
    if (settled()) return;
    if (stopwatch_.seconds() < allowedSeconds())
      throw Error(
          tr("not solved: with its chance or its loops, this game has more positions than the solver can hold"));
    throw Error(
        tr("not solved within the time limit of {:g} s: allow more with --time, or ask for a hint", allowedSeconds()));
  }

  void solveExactly(const Budget& budget) {
    const Ending ending = prove(depthThatSuggestsALoop, budget);
    if (ending == Ending::settled || ending == Ending::outOfBudget) return;
    if (!solveGraph(state_, advice_, budget) && ending == Ending::deepEnough) prove(deepestProof, budget);
  }

  // An oracle may take longer than the level's usual time, but not longer than a time that was asked for.
  void consultOracle() {
    if (!state_.hasOracle()) return;
    const double limit = search_.seconds > 0 || search_.goal == Goal::solve ? allowedSeconds() : Budget::noTimeLimit;
    const auto ask = [&](const State& state) {
      const std::optional<Outcome> value = state.askOracle([&](double done) {
        watcher_.progress(done);
        return !watcher_.stop.stop_requested() && stopwatch_.seconds() < limit * 0.9;
      });
      watcher_.checkIn(1);
      return value;
    };
    if (!ask(state_)) return;
    for (std::size_t index = 0; index < moves_.size(); ++index) {
      State next = state_;
      next.makeMove(moves_[index].move);
      Verdict& verdict = advice_.verdicts.at(index);
      if (const auto result = next.result())
        verdict.prove(seenBy(state_.toMove(), (*result)[0]));
      else if (const std::optional<Outcome> value = ask(next))
        verdict.prove(next.toMove() == state_.toMove() ? *value : inspect::reversed(*value));
    }
  }

  // With `alsoSolve`, one thread first gives time to the exact solvers: half if it is the only one.
  void simulate(std::uint64_t simulations, int threads, bool alsoSolve) {
    threads = std::clamp(threads, 1, mostThreads);
    std::atomic<std::int64_t> left = static_cast<std::int64_t>(std::min(simulations, unlimited));
    const std::vector<Verdict> knownAtStart = advice_.verdicts;
    const std::uint64_t seed = random_.next();
    // A tournament runs several short searches at once, and even untouched room counts against the runner's limit.
    const bool isShort =
        simulations < 100'000 || (search_.repeatable && search_.seconds == 0 && search_.simulations == 0);
    const std::size_t bytes = treeBytes / static_cast<std::size_t>(std::max(threads, isShort ? 8 : 1));
    std::vector<std::optional<MonteCarloTree>> trees(static_cast<std::size_t>(threads));
    std::vector<State> roots(trees.size(), state_);
    inParallel(threads, [&](int thread, std::stop_source& finished) {
      const auto index = static_cast<std::size_t>(thread);
      const auto budgetUntil = [&](double from, double until) {
        Budget share = budget(from, until);
        if (search_.goal == Goal::chooseMove || thread != 0) share.endWith(finished.get_token());
        return share;
      };
      if (thread == 0 && alsoSolve) {
        solveExactly(budgetUntil(0.1, threads == 1 ? 0.55 : 0.95));
        if (settled()) finished.request_stop();
        if (settled()) return;
      }
      MonteCarloTree tree(roots[index], thread == 0 ? advice_.verdicts : knownAtStart, scramble(seed + index), bytes);
      tree.search(budgetUntil(0.55, 1), left);
      if (tree.isProven()) finished.request_stop();
      trees[index].emplace(std::move(tree));
    });
    for (const std::optional<MonteCarloTree>& tree : trees) {
      if (!tree || advice_.winProbability) continue;
      tree->addTo(advice_.verdicts);
      advice_.simulations += tree->simulations();
    }
  }

  void choose() {
    std::uint64_t mostTried = 0;
    for (Verdict& verdict : advice_.verdicts) {
      if (!advice_.winProbability)
        verdict.score = std::clamp(verdict.score, scoreOf(verdict.atLeast), scoreOf(verdict.atMost));
      if (!verdict.proven()) mostTried = std::max(mostTried, verdict.simulations);
    }
    const auto merit = [&](std::size_t index) {
      const Verdict& verdict = advice_.verdicts[index];
      const bool wins = verdict.atLeast == Outcome::win;
      const bool loses = verdict.atMost == Outcome::loss;
      // A score from few simulations is mostly luck.
      const bool trusted = verdict.atLeast > Outcome::loss || verdict.simulations * 2 >= mostTried;
      const int distance =
          verdict.movesToWin == 0 && !(loses && endsAtOnce(moves_[index].move)) ? deepestProof * 2 : verdict.movesToWin;
      return std::tuple(wins, !loses, trusted, verdict.score, verdict.atLeast,
                        wins    ? -distance
                        : loses ? distance
                                : 0,
                        random_.next());
    };
    std::vector<decltype(merit(0))> merits;
    for (std::size_t index = 0; index < moves_.size(); ++index) merits.push_back(merit(index));
    const auto best = advice_.verdicts.begin() + (std::ranges::max_element(merits) - merits.begin());
    advice_.move = best->move;
    const auto couldBeBetter = [&](const Verdict& other) { return other.atMost > best->atLeast; };
    advice_.exact = advice_.winProbability || std::ranges::none_of(advice_.verdicts, couldBeBetter);
  }

  bool endsAtOnce(Move move) const {
    State next = state_;
    next.makeMove(move);
    return next.result().has_value();
  }

  const State& state_;
  const Search& search_;
  const Watcher& watcher_;
  Stopwatch stopwatch_;
  Random random_;
  std::vector<inspect::NamedMove> moves_;
  ProofSearch proof_;
  Advice advice_;
};

}  // namespace

Advice think(const State& state, const Search& search, const Watcher& watcher) {
  if (state.result()) throw Error(tr("the game is over, so there is no move to find"));
  if (state.toMove() == chance && search.goal != Goal::solve)
    throw Error(tr("chance moves next: add its outcome to the moves, or give a seed"));
  return Thinker(state, search, watcher).think();
}

}  // namespace parlor::engine
