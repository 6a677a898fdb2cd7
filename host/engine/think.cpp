// Which searchers run, in what order, and for how long.
#include "engine/think.hpp"

#include "base/text.hpp"
#include "engine/alpha_beta.hpp"
#include "engine/choice.hpp"
#include "engine/costs.hpp"
#include "engine/endings.hpp"
#include "engine/expectimax.hpp"
#include "engine/graph_solver.hpp"
#include "engine/levels.hpp"
#include "engine/monte_carlo.hpp"
#include "engine/oracle.hpp"
#include "engine/payoff.hpp"
#include "engine/proof_search.hpp"
#include "model/position.hpp"

namespace parlor::engine {
namespace {

void surveyTheGame(Inquiry& inquiry, Budget& budget) {
  inquiry.traits.survey = survey(inquiry.root, inquiry.traits.costs, budget);
  // With a curve, scores are measured against whole games and not from here.
  if (const std::optional<Curve>& curve = inquiry.search.curve;
      curve && curve->slope > 0 && isAboutScore(inquiry.root)) {
    const double sign = inquiry.root.game().info.scoring == tabletop::Scoring::lowWins ? -1 : 1;
    inquiry.traits.survey.scores = {-sign * curve->offset / curve->slope, 1 / curve->slope};
  }
  inquiry.traits.hasChance |= inquiry.traits.survey.hasChance;
}

void lookAhead(Inquiry& inquiry, Budget& budget) {
  ProofSearch(inquiry).deepen(strengthOf(inquiry.search.level).lookAhead, ProofSearch::AtChance::goOn, budget);
}

/// A deep look at every move takes too long on a large board, so only the favourite gets one, until a favourite holds.
void lookAgain(Inquiry& inquiry, Budget& budget) {
  constexpr std::size_t manyMoves = 64;
  const int depth = inquiry.moves.size() > manyMoves ? 2 : strengthOf(inquiry.search.level).secondLook;
  ProofSearch proof(inquiry);
  if (!proof.findWin(2, budget)) return;
  for (std::string last; !inquiry.isSettled();) {
    Random random(inquiry.search.seed);
    Advice trial = inquiry.advice;
    chooseMove(trial, {}, random);
    const auto index = static_cast<std::size_t>(&trial.chosen() - trial.verdicts.data());
    if (std::exchange(last, trial.move) == trial.move || !proof.findLoss(index, depth, budget)) return;
  }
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

int threadsFor(const Inquiry& inquiry) {
  return inquiry.allowance.reckoned || inquiry.search.level != Level::best ? 1 : inquiry.search.threads;
}

void simulateOnAllThreads(Inquiry& inquiry, Budget& budget) {
  constexpr double hopelessBits = 90;
  const Traits& traits = inquiry.traits;
  const bool isProvable = traits.isAboutOutcome && !traits.hasChance && traits.survey.choiceBits < hopelessBits;
  searchMonteCarlo(inquiry, budget, {unlimitedSimulations, threadsFor(inquiry), isProvable ? solveExactly : nullptr});
}

void guessByAlphaBeta(Inquiry& inquiry, Budget& budget) {
  searchAlphaBeta(inquiry, budget, strengthOf(inquiry.search.level).alphaBeta, threadsFor(inquiry));
}

void guessByExpectimax(Inquiry& inquiry, Budget& budget) {
  searchExpectimax(inquiry, budget, strengthOf(inquiry.search.level).expectimax);
}

struct Stage {
  const char* name;  ///< As `hint` gives it. Null for a stage that chooses nothing.
  Searcher searcher;
  double until;  ///< The share of the time by which it must end.
  bool (*suits)(const Inquiry& inquiry) = [](const Inquiry& /*inquiry*/) { return true; };
};

bool isProvable(const Inquiry& inquiry) { return inquiry.traits.isAboutOutcome; }
bool hasOracle(const Inquiry& inquiry) { return isProvable(inquiry) && inquiry.traits.hasOracle; }
bool lacksHeuristic(const Inquiry& inquiry) { return !inquiry.traits.hasHeuristic; }

/// With a heuristic there are better uses for the time, unless few choices are left.
bool isNearTheEnd(const Inquiry& inquiry) {
  constexpr double fewBits = 28;
  return isProvable(inquiry) && inquiry.traits.hasHeuristic && inquiry.traits.survey.choiceBits < fewBits;
}

bool mayHaveExactOdds(const Inquiry& inquiry) {
  return isProvable(inquiry) && inquiry.traits.hasChance && lacksHeuristic(inquiry);
}

bool suitsAlphaBeta(const Inquiry& inquiry) {
  return inquiry.traits.hasHeuristic && inquiry.root.seats() == 2 && !inquiry.traits.hasChance;
}

bool needsSecondLook(const Inquiry& inquiry) {
  const Strength strength = strengthOf(inquiry.search.level);
  return isProvable(inquiry) && !inquiry.traits.hasChance && strength.secondLook > strength.lookAhead;
}

bool suitsExpectimax(const Inquiry& inquiry) { return inquiry.traits.hasHeuristic && !suitsAlphaBeta(inquiry); }

/// The stages run in order, until one settles the question.
std::vector<Stage> planFor(const Search& search) {
  const Stage surveying{nullptr, surveyTheGame, 0.05};
  const Stage endings{"endings", findEndings, 0.5, isProvable};
  const Stage oracle{"oracle", consultOracle, 1, hasOracle};
  const Stage alphaBeta{"alpha-beta", guessByAlphaBeta, 1, suitsAlphaBeta};
  const Stage expectimax{"expectimax", guessByExpectimax, 1, suitsExpectimax};
  if (search.simulations != 0) return {surveying, {"monte-carlo", simulateAsAsked, 1}};
  if (search.goal == Goal::solve) return {{"solver", recallOdds, 1}, oracle, {"solver", solveExactly, 1}};
  if (search.level == Level::random) return {};
  if (search.level != Level::best)
    return {surveying,
            endings,
            {"solver", lookAhead, 0.15, isProvable},
            alphaBeta,
            expectimax,
            {"monte-carlo", simulateForLevel, 0.6, lacksHeuristic},
            {nullptr, lookAgain, 1, needsSecondLook}};
  return {{"solver", recallOdds, 1},
          surveying,
          endings,
          {"solver", lookAhead, 0.04, isProvable},
          oracle,
          {"solver", solveGraph, 0.5, mayHaveExactOdds},
          {"solver", solveExactly, 0.3, isNearTheEnd},
          alphaBeta,
          expectimax,
          {"monte-carlo", simulateOnAllThreads, 1, lacksHeuristic}};
}

// A tournament runs eight short searches at once, and even untouched room counts against the runner's limit.
std::size_t mostBytesFor(const Search& search, const Allowance& allowance) {
  constexpr std::size_t ample = 384 << 20;
  if (search.goal == Goal::solve && search.simulations == 0) return 2 * ample;
  const bool isShort =
      allowance.reckoned || (search.simulations != 0 && search.simulations < 100'000) || search.level != Level::best;
  return isShort ? ample / 8 : ample;
}

std::vector<double> gainsOf(const Inquiry& inquiry) {
  std::vector<double> gains;
  const Player mover = inquiry.root.toMove();
  if (!inquiry.root.game().hasScores() || mover == chance || !inquiry.isSettled()) return gains;
  for (const inspect::NamedMove& move : inquiry.moves) {
    State next = inquiry.root;
    next.makeMove(move.move);
    gains.push_back(meritOf(next, mover));
  }
  return gains;
}

[[noreturn]] void failToSolve(const Allowance& allowance) {
  if (allowance.secondsGone() < allowance.seconds)
    throw Error(tr("not solved: with its chance or its loops, this game has more positions than the solver can hold"));
  throw Error(
      tr("not solved within the time limit of {:g} s: allow more with --time, or ask for a hint", allowance.seconds));
}

}  // namespace

void requireSolvable(const State& state) {
  if (!isAboutOutcome(state))
    throw Error(tr("not solved: the solver knows wins and losses, but not places or scores; ask for a hint"));
}

Advice think(const State& state, const Search& search, const Progress& progress) {
  Memory none;
  return think(state, search, progress, none);
}

Advice think(const State& state, const Search& search, const Progress& progress, Memory& memory) {
  const Player mover = state.isOver() ? nobody : state.toMove();
  const bool byChance = mover == chance;
  requireMover(mover, search.goal == Goal::solve);
  if (search.goal == Goal::solve && search.simulations == 0) requireSolvable(state);

  const Allowance allowance = allowanceFor(search, progress);
  const Traits traits{search.costs ? *search.costs : measureCosts(state, progress), state.hasOracle() && !byChance,
                      byChance, state.hasHeuristic(), isAboutOutcome(state)};
  Inquiry inquiry{state, search, traits, state.namedMoves(), allowance, mostBytesFor(search, allowance), memory};
  for (const inspect::NamedMove& move : inquiry.moves) inquiry.advice.verdicts.push_back({.move = move.name});
  if (const std::optional<std::size_t> focus = inquiry.focus(); focus && search.focus && search.focus->proven)
    inquiry.advice.verdicts[*focus].prove(*search.focus->proven);

  inquiry.advice.searcher = "random";
  for (const Stage& stage : planFor(search)) {
    Budget budget(inquiry.allowance, stage.until);
    if (inquiry.isSettled() || !stage.suits(inquiry)) continue;
    stage.searcher(inquiry, budget);
    if (stage.name != nullptr) inquiry.advice.searcher = stage.name;
  }
  if (search.goal == Goal::solve && search.simulations == 0 && !inquiry.isSettled()) failToSolve(inquiry.allowance);
  if (const std::optional<std::size_t> focus = inquiry.focus(); focus && search.focus && search.focus->points)
    inquiry.advice.verdicts[*focus].score = *search.focus->points;

  Random random(search.seed);
  chooseMove(inquiry.advice, gainsOf(inquiry), random);
  inquiry.advice.seconds = allowance.stopwatch.seconds();
  return std::move(inquiry.advice);
}

}  // namespace parlor::engine
