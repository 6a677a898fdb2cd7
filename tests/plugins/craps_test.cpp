#include "support/testing.hpp"

namespace parlor::test {
namespace {

void forEachThrow(const std::function<void(const std::string& roll, int sum)>& visit) {
  for (int first = 1; first <= 6; ++first)
    for (int second = 1; second <= 6; ++second) visit(fmt::format(" roll {}-{}", first, second), first + second);
}

const std::map<int, std::string> points{{4, "1-3"}, {5, "2-3"}, {6, "3-3"}, {8, "2-6"}, {9, "4-5"}, {10, "6-4"}};

TEST(Craps, EveryFirstRollWinsLosesOrSetsThePoint) {
  const RulesClient game = rulesOf("craps");
  forEachThrow([&](const std::string& roll, int sum) {
    const LoadedMatch at = position(game, roll);
    EXPECT_EQ(resultOf(at), sum == 7 || sum == 11 ? "win" : points.contains(sum) ? "playing" : "loss") << roll;
    EXPECT_EQ(field(at, "Point"), points.contains(sum) ? std::to_string(sum) : "");
    EXPECT_EQ(field(at, "Sum"), std::to_string(sum));
    EXPECT_EQ(" roll " + field(at, "Die 1") + "-" + field(at, "Die 2"), roll);
  });
}

TEST(Craps, OnlyThePointWinsAndOnlySevenLoses) {
  const RulesClient game = rulesOf("craps");
  for (const auto& point : points) {
    forEachThrow([&](const std::string& roll, int sum) {
      EXPECT_EQ(resultOf(position(game, "roll " + point.second + roll)), sum == point.first ? "win"
                                                                         : sum == 7         ? "loss"
                                                                                            : "playing");
    });
  }
}

TEST(Craps, RollStartsTheNextGameOnlyOnceThisOneIsOver) {
  EXPECT_FALSE(position("craps", "roll 2-2").snapshot.view.buttons.at(0).startsNextGame);
  EXPECT_TRUE(position("craps", "roll 3-4").snapshot.view.buttons.at(0).startsNextGame);
}

TEST(Craps, ItsOddsAreExact) {
  const auto odds = [](const std::string& moves) {
    return think(position("craps", moves), {.goal = Goal::solve}).winProbabilities.at(0);
  };
  EXPECT_NEAR(odds(""), 244.0 / 495, 1e-12);
  EXPECT_NEAR(odds("roll"), 244.0 / 495, 1e-12);
  EXPECT_NEAR(odds("roll 1-3"), 1.0 / 3, 1e-12);
  EXPECT_NEAR(odds("roll 4-5"), 2.0 / 5, 1e-12);
  EXPECT_NEAR(odds("roll 4-4"), 5.0 / 11, 1e-12);
}

TEST(Craps, LastsAsLongAsItShould) {
  const Totals totals = simulate(position("craps"), {.games = 500'000, .seed = 1});
  EXPECT_NEAR(static_cast<double>(totals.moves) / 5e5, 557.0 / 165, 0.02);
  EXPECT_NEAR(static_cast<double>(totals.wins[0]) / 5e5, 244.0 / 495, 0.003);
}

TEST(Craps, TheHostsDiceAreFair) {
  constexpr int rolls = 36'000;
  const LoadedMatch at =
      loadMatch(rulesOf("casino-craps"), {.game = "casino-craps", .seed = 5, .moves = Names(rolls, "roll")});
  std::map<std::string, double> counts;
  for (const Step& step : at.state.timeline.line.steps(0, at.state.timeline.cursor))
    if (step.player == chance) ++counts[step.name];
  ASSERT_EQ(counts.size(), 36U);
  double chiSquare = 0;
  for (const auto& [outcome, count] : counts) chiSquare += (count - 1000) * (count - 1000) / 1000;
  EXPECT_LT(chiSquare, 66.6);  // exceeded by fair dice once in a thousand
}

}  // namespace
}  // namespace parlor::test
