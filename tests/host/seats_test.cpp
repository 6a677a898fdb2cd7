// Matches of one to eight players, with places and scores.
#include "present/presentation.hpp"
#include "support/storage.hpp"

namespace parlor::test {
namespace {

std::vector<int> ranksOf(const LoadedMatch& match) {
  std::vector<int> ranks;
  for (const Standing& standing : match.snapshot.standings) ranks.push_back(standing.rank);
  return ranks;
}

TEST(Seats, LeadersWhoTieAreBothFirstInTheBannerTheSpeechAndTheStatistics) {
  const LoadedMatch match = position("knockout", "ten ten seven");
  EXPECT_THAT(ranksOf(match), ElementsAre(1, 1, 3));
  EXPECT_EQ(present(match).result, "Red and Blue share first place");
  EXPECT_THAT(present(match).spoken, HasSubstr("1st Red with 10, 1st Blue with 10, 3rd Green with 7"));

  const Scratch home;
  Sitting sitting(home);
  sitting.adopt(rulesOf("knockout"), {"knockout", {{}, humans(3)}, 1}).play("ten ten seven");
  sitting.adopt(rulesOf("knockout"), {"knockout", {{}, humans(3)}, 2}).play("seven ten seven");
  const std::vector<HistoryEntry> history = sitting.history();
  EXPECT_EQ(std::tuple(history.at(1).rank, history[1].seats, history[1].score), std::tuple(1, 3, 10));
  const Scorecard scorecard = statisticsOf(history).at(0).total;
  EXPECT_EQ(std::tuple(scorecard.won, scorecard.drawn, scorecard.lost), std::tuple(0, 1, 1));
  EXPECT_EQ(scorecard.bestScore, 10);
  EXPECT_EQ(scorecard.meanScore(), 8.5);
}

TEST(Seats, TheNextPlayerWhoIsStillInMoves) {
  const auto mover = [](const std::string& moves) {
    return position("knockout", moves, {{"rounds", "5"}}, 5).snapshot.toMove;
  };
  EXPECT_EQ(mover("quit"), 1);
  EXPECT_EQ(mover("quit ten ten ten ten"), 1);
  EXPECT_EQ(mover("oust"), 3);
  EXPECT_EQ(mover("ten ten ten oust"), 1);
}

TEST(Seats, ATeamWinsTogether) {
  const LoadedMatch match = position("partners", "2h ah 3h qs");
  EXPECT_EQ(present(match).result, "West and East win");
  EXPECT_EQ(match.snapshot.standings[3].outcome, Outcome::win);
  EXPECT_EQ(match.snapshot.standings[0].outcome, Outcome::loss);
}

TEST(Seats, APlayerAloneIsToldTheScore) {
  EXPECT_EQ(present(position("knockout", "seven", {}, 1)).result, "You scored 7");
}

TEST(Seats, NamesAreRememberedAndChangeWithoutEndingTheMatch) {
  const Scratch home;
  {
    Sitting sitting(home);
    sitting.pick("yacht").newGame({{}, humans(3)}).play("roll");
    parlor::Setup setup = sitting.match().state().setup;
    setup.seating[0].name = "Ada {1} & <b>";
    sitting.session.changeSetup(setup);
    EXPECT_THAT(present(sitting.settle().match()).status, testing::StartsWith("Ada {1} & <b>, keep"));
    EXPECT_EQ(sitting.match().ply(), 2U);
  }
  Sitting sitting(home);
  EXPECT_EQ(present(sitting.resume().match()).mover, "Ada {1} & <b>");
  EXPECT_EQ(sitting.match().state().setup.seating.size(), 3U);
}

TEST(Seats, ThePersonAtTheWindowSitsAtTheBottomUnlessTheBoardIsFlipped) {
  const auto isLow = [](const std::string& game, const Seating& seating, const std::string& cell, bool flipped) {
    const RulesClient rules = rulesOf(game);
    const LoadedMatch match = loadMatch(rules, {game, {{}, seating}, 1});
    const View view = present(rules.game(), match.state, match.snapshot, {.isFlipped = flipped}).view;
    return std::ranges::find(view.cells, cell, &ViewCell::name)->bounds.y > view.bounds.centre().y;
  };
  const Seating second = seatingOf({Level::easy, Human{}});
  for (const auto& [game, firstPlayers] :
       {Case{"breakthrough", "a1"}, {"checkers", "a8"}, {"ludo", "south yard 1"}, {"backgammon", "point 6"}}) {
    EXPECT_TRUE(isLow(game, against(Level::easy), firstPlayers, false)) << game;
    EXPECT_FALSE(isLow(game, against(Level::easy), firstPlayers, true)) << game;
    EXPECT_FALSE(isLow(game, second, firstPlayers, false)) << game;
  }
}

class EveryCount : public testing::TestWithParam<int> {};

TEST_P(EveryCount, TheComputerPlaysForItsRankAndThenItsScore) {
  const LoadedMatch start = position("knockout", "", {}, GetParam());
  const Names best = GetParam() == 1 ? Names{"ten"} : Names{"ten", "oust"};
  EXPECT_THAT(best, Contains(think(start, {.seconds = 0.05, .seed = 1, .repeatable = true}).move));
  // The last player cannot lose by taking seven, but ten is more.
  const LoadedMatch last = position("knockout", joined(Names(GetParam() - 1, "quit")), {}, GetParam());
  if (!last.snapshot.isOver()) EXPECT_EQ(think(last, {.seconds = 0.05, .seed = 1, .repeatable = true}).move, "ten");
  const LoadedMatch behind = position("knockout", joined(Names(GetParam() - 1, "seven")), {}, GetParam());
  EXPECT_EQ(think(behind, {.level = Level::hard, .seed = 1}).move, "ten");
}

INSTANTIATE_TEST_SUITE_P(Seats, EveryCount, testing::Range(1, 9));

TEST(Seats, TheComputerBeatsRandomPlayersAtEveryTableGame) {
  for (const auto& [game, players] :
       {std::pair{"reversi", 2}, {"checkers", 2}, {"backgammon", 2}, {"yacht", 3}, {"ludo", 2}})
    EXPECT_GE(simulate(position(game, "", {}, players), {20, {Level::hard}, 2, 1}).wins[0], 15U) << game;
  EXPECT_GT(simulate(position("2048"), {10, {Level::hard}, 2, 1}).scores.at(0), 10 * 2500);
}

TEST(Seats, SolveSaysThatItKnowsNoPlacesOrScores) {
  for (const char* game : {"ludo", "2048"})
    EXPECT_THAT(errorOf([&] { think(position(game), {.goal = Goal::solve}); }), HasSubstr("places or scores"));
}

}  // namespace
}  // namespace parlor::test
