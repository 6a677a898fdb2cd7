// Which searchers run, in what order, and for how long.
#include "engine/think.hpp"

#include "base/text.hpp"
#include "engine/choice.hpp"
#include "engine/costs.hpp"
#include "engine/endings.hpp"
#include "engine/graph_solver.hpp"
#include "engine/monte_carlo.hpp"
#include "engine/oracle.hpp"
#include "engine/proof_search.hpp"

namespace parlor::engine {
namespace {

constexpr double usualSeconds = 0.9;
constexpr double usualSolveSeconds = 60;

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
  return {3, unlimitedSimulations};
}

void lookAhead(Inquiry& inquiry, Budget& budget) {
  ProofSearch(inquiry).deepen(strengthOf(inquiry.search.level).lookAhead, ProofSearch::AtChance::goOn, budget);
}

/// The proof search, or the graph solver where chance or loops defeat that.
void solveExactly(Inquiry& inquiry, Budget& budget) {
  constexpr int depthThatSuggestsALoop = 64;
  constexpr int deepestProof = 1536;
  using Stop = ProofSearch::Stop;
  ProofSearch proof(inquiry);
  const Stop stop = inquiry.traits.hasChance
                        ? Stop::metChance
                        : proof.deepen(depthThatSuggestsALoop, ProofSearch::AtChance::stop, budget);
  if (stop == Stop::settled || stop == Stop::outOfBudget) return;
  solveGraph(inquiry, budget);
  if (stop == Stop::deepEnough && !inquiry.isSettled()) proof.deepen(deepestProof, ProofSearch::AtChance::stop, budget);
}

void simulateAsAsked(Inquiry& inquiry, Budget& budget) {
  searchMonteCarlo(inquiry, budget, {inquiry.search.simulations, inquiry.search.threads});
}

void simulateForLevel(Inquiry& inquiry, Budget& budget) {
  searchMonteCarlo(inquiry, budget, {strengthOf(inquiry.search.level).simulations, 1});
}

void simulateOnAllThreads(Inquiry& inquiry, Budget& budget) {
  const int threads = inquiry.allowance.reckoned ? 1 : inquiry.search.threads;
  searchMonteCarlo(inquiry, budget, {unlimitedSimulations, threads, inquiry.traits.hasChance ? nullptr : solveExactly});
}

struct Stage {
  Searcher searcher;
  double until;  ///< The share of the time by which it must end.
  bool (*suits)(const Traits& traits) = [](const Traits& /*traits*/) { return true; };
};

bool hasOracle(const Traits& traits) { return traits.hasOracle; }
bool hasChance(const Traits& traits) { return traits.hasChance; }

/// The stages run in order, until one settles the question.
std::vector<Stage> planFor(const Search& search) {
  if (search.simulations != 0) return {{simulateAsAsked, 1}};
  if (search.goal == Goal::solve) return {{consultOracle, 1, hasOracle}, {solveExactly, 1}};
  if (search.level == Level::random) return {};
  if (search.level != Level::best) return {{findEndings, 0.5}, {lookAhead, 0.6}, {simulateForLevel, 1}};
  return {{findEndings, 0.5},
          {lookAhead, 0.1},
          {consultOracle, 1, hasOracle},
          {solveGraph, 0.5, hasChance},
          {simulateOnAllThreads, 1}};
}

Allowance allowanceFor(const Search& search, const Progress& progress) {
  if (search.seconds > 0) return {progress, search.seconds};
  if (search.simulations != 0) return {progress};
  if (search.goal == Goal::solve) return {progress, usualSolveSeconds};
  return {progress, usualSeconds, search.repeatable};
}

// A tournament runs eight short searches at once, and even untouched room counts against the runner's limit.
std::size_t mostBytesFor(const Search& search, const Allowance& allowance) {
  constexpr std::size_t ample = 384 << 20;
  const bool isShort = allowance.reckoned || (search.simulations != 0 && search.simulations < 100'000) ||
                       (search.goal != Goal::solve && search.level != Level::best);
  return isShort ? ample / 8 : ample;
}

[[noreturn]] void failToSolve(const Allowance& allowance) {
  if (allowance.secondsGone() < allowance.seconds)
    throw Error(tr("not solved: with its chance or its loops, this game has more positions than the solver can hold"));
  throw Error(
      tr("not solved within the time limit of {:g} s: allow more with --time, or ask for a hint", allowance.seconds));
}

}  // namespace

Advice think(const State& state, const Search& search, const Progress& progress) {
  if (state.result()) throw Error(tr("the game is over, so there is no move to find"));
  const bool byChance = state.toMove() == chance;
  if (byChance && search.goal != Goal::solve)
    throw Error(tr("chance moves next: add its outcome to the moves, or give a seed"));

  const Allowance allowance = allowanceFor(search, progress);
  const Traits traits{search.costs ? *search.costs : measureCosts(state, progress), state.hasOracle() && !byChance,
                      byChance};
  Inquiry inquiry{state, search, traits, state.namedMoves(), allowance, mostBytesFor(search, allowance)};
  for (const inspect::NamedMove& move : inquiry.moves) inquiry.advice.verdicts.push_back({.move = move.name});

  for (const Stage& stage : planFor(search)) {
    Budget budget(inquiry.allowance, stage.until);
    if (!inquiry.isSettled() && stage.suits(inquiry.traits)) stage.searcher(inquiry, budget);
  }
  if (search.goal == Goal::solve && search.simulations == 0 && !inquiry.isSettled()) failToSolve(inquiry.allowance);

  Random random(search.seed);
  chooseMove(inquiry.advice, random);
  inquiry.advice.seconds = allowance.stopwatch.seconds();
  return std::move(inquiry.advice);
}

}  // namespace parlor::engine
