// Plugins that misbehave, in real runners.
#include <unistd.h>

#include <csignal>

#include "support/faults.hpp"

namespace parlor::test {
namespace {

class FaultAtLoad : public testing::TestWithParam<Case> {};

TEST_P(FaultAtLoad, IsReportedWithItsCause) {
  EXPECT_THAT(errorOf([] { Referee::open(fixture(GetParam().first), {}, runners()); }),
              AllOf(HasSubstr(GetParam().first), HasSubstr(GetParam().second)));
  EXPECT_THAT(childrenOf(::getpid()), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(
    Plugins, FaultAtLoad,
    testing::Values(Case{"crash-in-load", "crashed"}, Case{"throw-in-load", "aborted"}, Case{"exit-in-load", "exited"},
                    Case{"loop-in-load", "no sign of life for 5 s"}, Case{"overflow-in-load", "overflowed its stack"},
                    Case{"hog-in-load", "aborted"}, Case{"flood-in-load", "stopped responding"},
                    Case{"garbage-in-load", "garbage"}, Case{"breaks-abi", "needs a newer Parlor"},
                    Case{"needs-feature", "needs a newer Parlor"}, Case{"no-game", "not a Parlor game"},
                    Case{"needs-library", "needs the library libabsent.so"},
                    Case{"needs-symbol", "undefined symbol: from_another_library"}),
    ByName());

class FaultInPlay : public testing::TestWithParam<Case> {};

TEST_P(FaultInPlay, NamesTheGameAndTheCauseAndPlayGoesOn) {
  const Referee game = referee(GetParam().first);
  EXPECT_THAT(errorOf([&] { position(game, "a1 b1"); }),
              AllOf(HasSubstr("Faulty Towers"), HasSubstr(GetParam().second), Not(HasSubstr("\033"))));
  EXPECT_THAT(position(game, "a1 c1").record.moves, ElementsAre("a1", "c1"));
}

INSTANTIATE_TEST_SUITE_P(Plugins, FaultInPlay, testing::ValuesIn(faultsInPlay), ByName());

TEST(Runner, KeepsTheEndOfAFloodOfOutput) {
  const Opening at = position("chatter-in-move", "b1");
  EXPECT_TRUE(eventually(
      [&] { return at.referee.plugin().output().ends_with("line 99999 of a plugin that talks too much\n"); }));
  EXPECT_LE(at.referee.plugin().output().size(), 16'384U);
}

TEST(Runner, KeepsWhatAPluginPrintedBeforeItCrashed) {
  const Referee game = referee("crash-in-move");
  EXPECT_THROW(position(game, "b1"), Fault);
  EXPECT_EQ(game.plugin().output(), "about to crash\n");
}

TEST(Runner, IsRestartedAndReplaysWhenItIsKilled) {
  const Referee game = Referee::open(pluginOf("tictactoe"), {}, runners(2));
  ::kill(childrenOf(::getpid()).at(0), SIGKILL);
  EXPECT_EQ(resultOf(position(game, "a1 a2 b1 b2 c1")), "win");
}

TEST(Runner, ServesViewsWhileItSearchesAndStopsTheSearchWhenAsked) {
  const Opening start = position("breakthrough");
  const pid_t runner = childrenOf(::getpid()).at(0);
  std::jthread search([&](const std::stop_token& stop) {
    EXPECT_THROW(start.referee.think(start.position, {.seconds = 1e5, .threads = 2}, {stop}), Cancelled);
  });
  ASSERT_TRUE(eventually([&] { return procFigure(runner, "status", "Threads:") == 3; }));
  EXPECT_EQ(position(start.referee, "a2-a3").snapshot.toMove, 1);
  search = {};
  EXPECT_TRUE(eventually([&] { return procFigure(runner, "status", "Threads:") == 1; }));
}

TEST(Runner, ATournamentOnManyCoresStaysWithinItsMemory) {
  EXPECT_EQ(simulate(position("four-in-a-row"), {8, {Level::best, Level::random}, 64}).wins[0], 8U);
}

TEST(Runner, APluginThatHangsInASearchIsTimedOut) {
  EXPECT_THAT(errorOf([] { think(position("loop-in-move"), {.threads = 2}); }), HasSubstr("stopped responding"));
}

TEST(Runner, PlaysOnWhateverHappensToTheFile) {
  const Scratch scratch;
  const Path file = scratch.drop(pluginOf("chomp"));
  const Referee game = Referee::open(file, {}, runners(2));
  scratch.write(file, "rubbish");
  ::kill(childrenOf(::getpid()).at(0), SIGKILL);
  EXPECT_EQ(resultOf(position(game, "a1")), "loss");
}

TEST(Runner, DoesNotOutliveAHostThatIsKilled) {
  const Scratch scratch;
  Process host({parlorProgram(), "show", fixture("loop-in-load")}, scratch.environment());
  ASSERT_TRUE(eventually([&] { return childrenOf(host.pid()).size() == 1; }));
  const pid_t runner = childrenOf(host.pid()).at(0);
  ASSERT_TRUE(eventually([&] { return procFigure(runner, "status", "Seccomp:") == 2; }));
  ::kill(host.pid(), SIGKILL);
  EXPECT_TRUE(eventually([&] { return !isRunning(runner); }));
}

}  // namespace
}  // namespace parlor::test
