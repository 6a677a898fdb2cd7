// The engine, in this process so that sanitizers see it, on real plugins through the real ABI.
#include <set>

#include "engine/playout.hpp"
#include "engine/simulate.hpp"
#include "engine/think.hpp"
#include "present/advice_wording.hpp"
#include "support/in_process.hpp"

namespace parlor::test {
namespace {

using inspect::State;

State state(const std::string& id, const std::string& moves = {}, const Settings& options = {}) {
  return after(State(loadedHere(id), parseOptions({.options = loadedHere(id).info.options}, options)), moves);
}

Advice advise(const State& at, const Search& search = {}) { return engine::think(at, search, {}); }
Advice solve(const State& at) { return advise(at, {.goal = Goal::solve, .seconds = 200}); }

TEST(Solver, GivesPigItsPublishedOdds) {
  EXPECT_NEAR(solve(state("pig", "", {{"goal", "20"}})).winProbabilities.at(0), 0.6155585, 1e-7);
}

TEST(MonteCarlo, FindsTheGapInAHexChainWithTenSimulationsForEachMove) {
  const State nearlyJoined = state("hex", "f1 a1 f2 k11 f3 a2 f4 k10 f8 b1 f9 j11 f10 a3 f11");
  int inTheGap = 0;
  for (std::uint64_t seed = 1; seed <= 60; ++seed)
    inTheGap += testing::Value(advise(nearlyJoined, {.simulations = 1000, .seed = seed}).move,
                               testing::MatchesRegex("[e-g][5-7]"))
                    ? 1
                    : 0;
  EXPECT_GE(inTheGap, 28);  // Without shared credit it is about 18.
}

TEST(Heuristics, AllThreadsShareTheSearchAndNoGuessIsCalledExact) {
  const Advice advice = advise(state("reversi"), {.goal = Goal::rateMoves, .seconds = 0.3, .threads = 3});
  EXPECT_EQ(advice.searcher, "alpha-beta");
  EXPECT_FALSE(advice.exact);
  EXPECT_EQ(advice.rankOf(advice.chosen()), 1);
}

TEST(Heuristics, MediumTakesAFreeCapture) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed)
    EXPECT_EQ(advise(state("breakthrough", "a2-a3 d7-d6 a3-a4 d6-d5 h2-h3 d5-d4 h3-h4 d4-d3"),
                     {.level = Level::medium, .seed = seed})
                  .move.substr(3),
              "d3");
}

Outcome seenBy(Player player, Outcome outcome) {
  return player == 0 ? outcome : static_cast<Outcome>(-static_cast<int>(outcome));
}

/// Plain minimax, for player 0.
Outcome trueValue(const State& at) {
  if (const auto result = at.result()) return (*result)[0];
  Outcome best = Outcome::loss;
  for (const NamedMove& move : at.namedMoves())
    best = std::max(best, seenBy(at.toMove(), trueValue(after(at, move.name))));
  return seenBy(at.toMove(), best);
}

TEST(Oracle, ChompCanBeStoppedWithinOneBarsMarkingAndIsStillRight) {
  // The first few lost bars of the largest board have most of the parents.
  std::vector<double> shares;
  state("chomp", "", size(16, 16)).askOracle([&](double done) {
    shares.push_back(done);
    return shares.size() < 50;
  });
  EXPECT_NE(std::ranges::adjacent_find(shares), shares.end());

  const State square = state("chomp", "b2", size(16, 16));
  EXPECT_EQ(square.askOracle([](double /*done*/) { return true; }), Outcome::loss);
}

TEST(Solver, KnowsTheValuesOfSmallBoards) {
  EXPECT_EQ(solve(state("tictactoe")).chosen().atLeast, Outcome::draw);
  EXPECT_EQ(solve(state("tictactoe", "", size(4, 3, 3))).chosen().atLeast, Outcome::win);
  EXPECT_EQ(solve(state("tictactoe", "", size(4, 4, 3))).chosen().atLeast, Outcome::win);
  EXPECT_EQ(think(position("tictactoe", "", size(4, 4, 4)), {.goal = Goal::solve}).chosen().atMost, Outcome::draw);
}

TEST(Solver, AndMonteCarloProofsAgreeWithPlainMinimax) {
  Random random(3);
  for (const State& start :
       {state("tictactoe", "b2"), state("tictactoe", "a1 b2 c3 a4", size(4, 3, 3)),
        state("encore", "", {{"cells", "7"}}), state("nim", "", {{"heaps", "3"}, {"misere", "on"}}),
        state("chomp", "", size(3, 3)), state("lock")}) {
    for (State at = start; !at.result(); at.makeMove(engine::randomMove(at, random))) {
      const Advice solved = solve(at);
      const Advice sampled = advise(at, {.simulations = 3000, .threads = 2, .seed = random.next()});
      for (std::size_t index = 0; index < solved.verdicts.size(); ++index) {
        const Outcome truth = seenBy(at.toMove(), trueValue(after(at, solved.verdicts[index].move)));
        EXPECT_TRUE(solved.verdicts[index].proven() && solved.verdicts[index].atLeast == truth) << start.game().info.id;
        EXPECT_TRUE(sampled.verdicts[index].atLeast <= truth && truth <= sampled.verdicts[index].atMost)
            << start.game().info.id;
      }
    }
  }
}

TEST(Solver, CallsEndlessPlayADraw) {
  const Advice solved = solve(state("standoff", "step step"));
  EXPECT_EQ(solved.move, "wait");
  EXPECT_EQ(reasonFor(solved), "the only move that draws");
}

TEST(Solver, WeighsChanceForBothPlayers) {
  EXPECT_NEAR(solve(state("duel")).winProbabilities.at(0), 0.8, 1e-12);
  const Advice second = advise(state("duel", "rush miss"), {.repeatable = true});
  EXPECT_EQ(second.move, "aim");
  EXPECT_NEAR(second.winProbabilities.at(0), 0.2, 1e-12);
  EXPECT_EQ(reasonFor(second), "80.0% to win");
}

/// Plain expectimax, with no table and no pruning.
double expectedPoints(const State& at) {
  if (const auto result = at.result()) return pointsFor((*result)[0]);
  double total = 0;
  double weights = 0;
  std::vector<double> values;
  for (const NamedMove& move : at.namedMoves()) {
    values.push_back(expectedPoints(after(at, move.name)));
    const double weight = at.toMove() == chance ? at.chanceWeight(move.move) : 0;
    total += weight * values.back();
    weights += weight;
  }
  if (at.toMove() == chance) return total / weights;
  return at.toMove() == 0 ? std::ranges::max(values) : std::ranges::min(values);
}

TEST(Solver, AndEveryLevelAgreeWithPlainExpectimaxOnRandomGames) {
  for (int seed = 0; seed < 150; ++seed) {
    const State start =
        state("random-tree", "", {{"seed", std::to_string(seed)}, {"chance", seed % 3 == 0 ? "off" : "on"}});
    std::map<std::string, double> truth;
    bool winsAtOnce = false;
    for (const NamedMove& move : start.namedMoves()) {
      const State next = after(start, move.name);
      truth[move.name] = expectedPoints(next);
      winsAtOnce |= next.result() && truth[move.name] == 1;
    }
    const double best = expectedPoints(start);
    const auto searchSeed = static_cast<std::uint64_t>(seed);
    for (const Verdict& verdict : solve(start).verdicts) EXPECT_NEAR(verdict.score, truth[verdict.move], 1e-9) << seed;
    const Advice chosen = advise(start, {.seed = searchSeed, .repeatable = true});
    EXPECT_TRUE(chosen.exact) << seed;
    EXPECT_NEAR(truth[chosen.move], best, 1e-9) << seed;
    for (const Search& search : {Search{.level = Level::easy}, Search{.level = Level::medium},
                                 Search{.level = Level::hard}, Search{.simulations = 500}}) {
      const Advice advice = advise(start, search);
      EXPECT_TRUE(!(advice.exact || (winsAtOnce && search.simulations == 0)) ||
                  std::abs(truth[advice.move] - best) < 1e-9)
          << seed;
      for (const Verdict& verdict : advice.verdicts)
        EXPECT_TRUE(pointsFor(verdict.atLeast) <= truth[verdict.move] + 1e-9 &&
                    truth[verdict.move] <= pointsFor(verdict.atMost) + 1e-9)
            << seed;
    }
  }
}

TEST(Levels, BestPrefersASureDrawToASureLossInAGameWithChance) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Advice advice = advise(state("last-straw", "", {{"win", "off"}}), {.seed = seed, .repeatable = true});
    EXPECT_EQ(advice.move, "m39");
    EXPECT_EQ(reasonFor(advice), "draws");
  }
}

TEST(Levels, AllButRandomTakeAWinAmongManyGambles) {
  for (const Level level : std::span(allLevels).subspan(1))
    for (std::uint64_t seed = 0; seed < 20; ++seed)
      EXPECT_EQ(advise(state("last-straw"), {.level = level, .seed = seed, .repeatable = true}).move, "m39");
}

TEST(Solver, GivesUpAtItsTimeLimitAndSaysSo) {
  EXPECT_THAT(errorOf([] { advise(state("breakthrough"), {.goal = Goal::solve, .seconds = 0.05}); }),
              HasSubstr("time limit of 0.05 s"));
}

TEST(Hints, SayWhy) {
  const auto reason = [](const State& at) { return reasonFor(advise(at, {.repeatable = true})); };
  EXPECT_EQ(reason(state("tictactoe", "a1 a2 b1 b2")), "wins in 1");
  EXPECT_EQ(reason(state("tictactoe", "b2 b1")), "wins in 3");
  EXPECT_EQ(reason(state("tictactoe", "a1")), "the only move that draws");
  EXPECT_EQ(reason(state("tictactoe", "b2 b1 a1 c3 a3")), "every move loses to best play");
  EXPECT_EQ(reason(state("lock")), "wins in 3");
}

TEST(Hints, NeverPresentAnEstimateAsProven) {
  const Advice advice = advise(state("four-in-a-row"), {.simulations = 20'001, .threads = 2});
  EXPECT_FALSE(advice.exact);
  EXPECT_EQ(advice.simulations, 20'001U);
  EXPECT_THAT(reasonFor(advice), testing::MatchesRegex("chances of about [0-9]+%"));
}

TEST(MonteCarlo, CopesWithChanceAndWithGamesThatNeverEnd) {
  EXPECT_EQ(advise(state("duel"), {.simulations = 2000}).move, "aim");
  EXPECT_EQ(advise(state("swarm"), {.simulations = 50}).simulations, 50U);
  EXPECT_EQ(engine::simulate(state("swarm"), {.games = 2}, {}).unfinished, 2U);
}

TEST(Levels, BestNeverLosesTicTacToeWhateverTheOpponentDoes) {
  for (const Player machine : {0, 1}) {
    std::set<std::uint64_t> seen;
    for (std::vector<State> open{state("tictactoe")}; !open.empty();) {
      const State at = std::move(open.back());
      open.pop_back();
      if (const auto result = at.result()) {
        ASSERT_NE(result->at(machine), Outcome::loss);
      } else if (seen.insert(at.key()).second) {
        const Names moves = at.toMove() == machine ? Names{advise(at, {.seed = at.key(), .repeatable = true}).move}
                                                   : namesOf(at.namedMoves());
        for (const std::string& move : moves) open.push_back(after(at, move));
      }
    }
  }
}

TEST(Levels, BestAnswersOppositeCornersWithAnEdge) {
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    EXPECT_THAT(advise(state("tictactoe", "a1 b2 c3"), {.seed = seed, .repeatable = true}).move,
                AnyOf("b1", "a2", "c2", "b3"));
}

TEST(Levels, EasyTakesWinsAndBlocksButFallsForForks) {
  int forked = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Search easy{.level = Level::easy, .seed = seed, .repeatable = true};
    EXPECT_EQ(advise(state("tictactoe", "a1 a2 b1 b2"), easy).move, "c1");
    EXPECT_EQ(advise(state("four-in-a-row", "1 7 2 7 3"), easy).move, "4");
    EXPECT_NE(advise(state("chomp"), easy).move, "a1");
    forked += advise(state("tictactoe", "a1"), easy).move == "b2" ? 0 : 1;
  }
  EXPECT_GT(forked, 10);
}

TEST(Levels, MediumBlocksAnOpenThreeAndExtendsItsOwnOnTheLargestBoard) {
  for (const char* moves : {"g8 a1 h8 a15 i8", "g8 a1 h8 a15 i8 o1"})
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      const Search medium{.level = Level::medium, .seed = seed, .repeatable = true, .costs = Costs{27, 81, 1024}};
      EXPECT_THAT(advise(state("tictactoe", moves, size(15, 15, 5)), medium).move, AnyOf("f8", "j8")) << moves;
    }
}

std::uint64_t simulationsBehind(const Advice& advice) {
  std::uint64_t all = 0;
  for (const Verdict& verdict : advice.verdicts) all += verdict.simulations;
  return all;
}

TEST(Memory, ARunnerGrowsItsTreeOnFromTheLastMove) {
  const RulesClient rules = rulesOf("hex");
  const Advice first = think(position(rules), {.seconds = 0.3});
  ASSERT_EQ(simulationsBehind(first), first.simulations);
  const Advice next = think(position(rules, first.move), {.seconds = 0.3});
  EXPECT_GT(simulationsBehind(next), next.simulations);
  const Advice elsewhere = think(position(rules, "a1 a2 a3"), {.seconds = 0.1});
  EXPECT_EQ(simulationsBehind(elsewhere), elsewhere.simulations);
}

TEST(Memory, OddsThatWereSolvedServeLaterPositionsOfEitherSeatAtOnce) {
  const State start = state("pig", "", {{"goal", "20"}});
  const State later = after(start, "roll 4 hold roll 6");
  engine::Memory memory;
  engine::think(start, {.goal = Goal::solve}, {}, memory, nullptr);
  const Advice recalled = engine::think(later, {.goal = Goal::solve, .seconds = 1e-9}, {}, memory, nullptr);
  const Advice afresh = solve(later);
  EXPECT_NEAR(recalled.winProbabilities.at(1), afresh.winProbabilities.at(1), 1e-12);
  for (std::size_t index = 0; index < afresh.verdicts.size(); ++index)
    EXPECT_NEAR(recalled.verdicts.at(index).score, afresh.verdicts[index].score, 1e-12);
}

TEST(Levels, EachBeatsTheOneBelow) {
  const LoadedMatch start = position("four-in-a-row");
  for (std::size_t rank = 1; rank < 4; ++rank) {
    const Totals totals = simulate(start, {40, {allLevels.at(rank - 1), allLevels.at(rank)}, 2, 1});
    EXPECT_GT(totals.wins[1], totals.wins[0] * 2) << nameOf(allLevels.at(rank));
  }
}

TEST(Search, ASeedFixesItsChoicesOnOneThread) {
  const LoadedMatch start = position("breakthrough");
  const Advice first = think(start, {.seed = 5, .repeatable = true});
  const Advice second = think(start, {.seed = 5, .repeatable = true});
  EXPECT_EQ(std::pair(first.move, first.simulations), std::pair(second.move, second.simulations));
}

TEST(Search, SimulatedTotalsDoNotDependOnThreads) {
  const auto wins = [](int threads) {
    return engine::simulate(state("tictactoe"), {.games = 10'000, .threads = threads, .seed = 4}, {}).wins;
  };
  EXPECT_EQ(wins(1), wins(3));
}

TEST(Search, EveryKindStopsWhenAsked) {
  const std::vector<std::function<void(const Progress&)>> searches{
      [](const auto& progress) { engine::think(state("breakthrough"), {.seconds = 1e5, .threads = 3}, progress); },
      [](const auto& progress) {
        engine::think(state("breakthrough"), {.goal = Goal::solve, .seconds = 1e5}, progress);
      },
      [](const auto& progress) { engine::think(state("chomp", "", size(16, 16)), {.goal = Goal::solve}, progress); },
      [](const auto& progress) { engine::perft(state("breakthrough"), 30, progress); },
      [](const auto& progress) { engine::simulate(state("craps"), {.games = 1ULL << 50, .threads = 2}, progress); }};
  for (const auto& search : searches) {
    std::stop_source stop;
    std::atomic<int> reports = 0;
    EXPECT_THROW(search({stop.get_token(), [&](double /*done*/) { return ++reports > 100 && stop.request_stop(); }}),
                 Cancelled);
  }
}

}  // namespace
}  // namespace parlor::test
