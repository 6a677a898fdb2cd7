// The engine, in this process so that sanitizers see it, on real plugins through the real ABI.
#include <dlfcn.h>

#include <set>

#include "engine/simulate.hpp"
#include "engine/think.hpp"
#include "support/testing.hpp"

namespace parlor::test {
namespace {

using inspect::State;

const inspect::Game& loaded(const std::string& id) {
  static std::map<Path, std::vector<inspect::Game>> plugins;
  const Path file = pluginOf(id);
  if (!plugins.contains(file))
    plugins[file] = inspect::readGames(
        reinterpret_cast<decltype(&parlor_entry)>(::dlsym(::dlopen(file.c_str(), RTLD_NOW), "parlor_entry"))(nullptr));
  return *std::ranges::find(plugins[file], id, [](const inspect::Game& game) { return game.info.id; });
}

State after(State state, const std::string& moves) {
  for (const std::string& name : splitList(moves)) state.makeMove(state.findMove(name).value());
  return state;
}

State state(const std::string& id, const std::string& moves = {}, const Settings& options = {}) {
  return after(State(loaded(id), parseOptions(loaded(id).info, options)), moves);
}

Advice advise(const State& at, const Search& search = {}) { return engine::think(at, search, {}); }
Advice solve(const State& at) { return advise(at, {.goal = Goal::solve, .seconds = 200}); }

/// Plain minimax, for player 0.
Outcome trueValue(const State& at) {
  if (const auto result = at.result()) return (*result)[0];
  Outcome best = Outcome::loss;
  for (const NamedMove& move : at.namedMoves())
    best = std::max(best, engine::seenBy(at.toMove(), trueValue(after(at, move.name))));
  return engine::seenBy(at.toMove(), best);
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
        const Outcome truth = engine::seenBy(at.toMove(), trueValue(after(at, solved.verdicts[index].move)));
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
  EXPECT_NEAR(solve(state("duel")).winProbability.value_or(0), 0.8, 1e-12);
  const Advice second = advise(state("duel", "rush miss"), {.repeatable = true});
  EXPECT_EQ(second.move, "aim");
  EXPECT_NEAR(second.winProbability.value_or(0), 0.2, 1e-12);
  EXPECT_EQ(reasonFor(second), "80.0% to win");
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
  EXPECT_THAT(reasonFor(advice), testing::MatchesRegex("about [0-9]+%"));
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

TEST(Levels, EachBeatsTheOneBelow) {
  const Opening start = position("four-in-a-row");
  for (std::size_t rank = 1; rank < 4; ++rank) {
    const Totals totals = simulate(start, {40, {allLevels.at(rank - 1), allLevels.at(rank)}, 2, 1});
    EXPECT_GT(totals.wins[1], totals.wins[0] * 2) << nameOf(allLevels.at(rank));
  }
}

TEST(Search, ASeedFixesItsChoicesOnOneThread) {
  const Opening start = position("breakthrough");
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
  const std::vector<std::function<void(const engine::Watcher&)>> searches{
      [](const auto& watcher) { engine::think(state("breakthrough"), {.seconds = 1e5, .threads = 3}, watcher); },
      [](const auto& watcher) { engine::think(state("breakthrough"), {.goal = Goal::solve, .seconds = 1e5}, watcher); },
      [](const auto& watcher) { engine::think(state("chomp", "", size(16, 16)), {.goal = Goal::solve}, watcher); },
      [](const auto& watcher) { engine::perft(state("breakthrough"), 30, watcher); },
      [](const auto& watcher) { engine::simulate(state("craps"), {.games = 1ULL << 50, .threads = 2}, watcher); }};
  for (const auto& search : searches) {
    std::stop_source stop;
    std::atomic<int> reports = 0;
    EXPECT_THROW(search({stop.get_token(), [&](double /*done*/) { return ++reports > 100 && stop.request_stop(); }}),
                 Cancelled);
  }
}

}  // namespace
}  // namespace parlor::test
