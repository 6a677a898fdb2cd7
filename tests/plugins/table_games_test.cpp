// The rules of the table games, against published counts and the cases that programs often get wrong.
#include <parlor/inspect/view_reader.hpp>
#include <set>

#include "present/presentation.hpp"
#include "support/in_process.hpp"

namespace parlor::test {
namespace {

using inspect::State;

State played(const std::string& game, const std::string& moves = {}, int players = 0) {
  return after(startOf(position(game, "", {}, players).state.position()), moves);
}

Names movesIn(const State& state) {
  Names names;
  for (const NamedMove& move : state.namedMoves()) names.push_back(move.name);
  return names;
}

/// Calls `visit(state, move)` before each move of some seeded random games.
void forRandomMoves(const std::string& game, int games,
                    const std::function<void(const State&, const std::string&)>& visit) {
  Random random(5);
  const State start = played(game);
  for (int count = 0; count < games; ++count) {
    for (State state = start; !state.isOver();) {
      const std::vector<NamedMove> moves = state.namedMoves();
      const NamedMove& move = moves[random.next() % moves.size()];
      visit(state, move.name);
      state.makeMove(move.move);
    }
  }
}

TEST(Reversi, HasThePublishedMoveCounts) {
  EXPECT_THAT(perft("reversi", 8), ElementsAre(4, 12, 56, 244, 1396, 8200, 55'092, 390'216));
}

TEST(Reversi, ASideWithNoMovePassesAndTheGameEndsOnlyWhenNeitherCanMove) {
  int passes = 0;
  forRandomMoves("reversi", 60, [&](const State& state, const std::string& move) {
    if (move != "pass") return;
    ++passes;
    EXPECT_TRUE(state.hasAutomaticMove());
    EXPECT_THAT(movesIn(after(state, move)), AllOf(Not(IsEmpty()), Not(Contains("pass"))));
  });
  EXPECT_GT(passes, 5);
  const LoadedMatch wipeout = position("reversi", "e6 f4 e3 f6 g5 d6 e7 f5 c5");
  EXPECT_EQ(present(wipeout).result, "Black wins");
  EXPECT_THAT(wipeout.snapshot.scores, ElementsAre(13, 0));
}

TEST(Checkers, HasThePublishedMoveCounts) {
  EXPECT_THAT(perft("checkers", 8), ElementsAre(7, 49, 302, 1469, 7361, 36'768, 179'740, 845'931));
}

TEST(Checkers, AJumpIsForcedAndGoesOnButCrowningEndsIt) {
  int longJumps = 0;
  int crowningJumps = 0;
  forRandomMoves("checkers", 100, [&](const State& state, const std::string& move) {
    if (move[2] != 'x') return;
    longJumps += move.size() > 5 ? 1 : 0;
    const View view = inspect::readView(state);
    const bool isMan = !std::ranges::find(view.pieces, move.substr(0, 2), &Piece::cell)->look.crown;
    const std::size_t onLastRow = move.find(state.toMove() == 0 ? '1' : '8');
    if (isMan && onLastRow != std::string::npos) {
      ++crowningJumps;
      EXPECT_EQ(onLastRow, move.size() - 1) << move;
    }
    for (const std::string& other : movesIn(state))
      EXPECT_TRUE(other[2] == 'x' && !other.starts_with(move + "x")) << other;
  });
  EXPECT_GT(std::min(longJumps, crowningJumps), 10);
}

TEST(Checkers, FortyMovesEachWithNoJumpAndNoMansMoveAreADraw) {
  int lull = 0;
  int draws = 0;
  forRandomMoves("checkers", 400, [&](const State& state, const std::string& move) {
    const View view = inspect::readView(state);
    const bool isKing = std::ranges::find(view.pieces, move.substr(0, 2), &Piece::cell)->look.crown;
    lull = isKing && move[2] != 'x' ? lull + 1 : 0;
    const auto result = after(state, move).result();
    const bool isDraw = result && result->front() == Outcome::draw;
    ASSERT_EQ(isDraw, lull == 80) << "after " << lull << " steps by kings";
    draws += isDraw ? 1 : 0;
  });
  EXPECT_GT(draws, 0);
}

void collectTurnEnds(const State& state, std::set<std::uint64_t>& ends) {
  if (movesIn(state) == Names{"roll"})
    ends.insert(state.key());
  else
    for (const std::string& move : movesIn(state)) collectTurnEnds(after(state, move), ends);
}

TEST(Backgammon, TheRollsLeadFromTheStartToThePublishedNumbersOfPositions) {
  std::map<std::string, std::size_t> counts;
  for (int high = 2; high <= 6; ++high) {
    for (int low = 1; low < high; ++low) {
      std::set<std::uint64_t> ends;
      collectTurnEnds(played("backgammon", fmt::format("{}-{}", high, low)), ends);
      counts[fmt::format("{}-{}", high, low)] = ends.size();
    }
  }
  // A double cannot open the game, so the other side moves first, between points that it holds.
  for (int face = 1; face <= 6; ++face) {
    std::set<std::uint64_t> ends;
    collectTurnEnds(played("backgammon", fmt::format("2-5 13/8 8/6 roll {0}-{0}", face)), ends);
    counts[fmt::format("{0}-{0}", face)] = ends.size();
  }
  std::size_t total = 0;
  for (const auto& [roll, count] : counts) total += count;
  EXPECT_EQ(total, 447U);
  EXPECT_THAT(
      counts,
      testing::IsSupersetOf(
          {std::pair<const std::string, std::size_t>{"2-1", 15}, {"3-1", 16}, {"6-5", 7}, {"2-2", 75}, {"5-5", 4}}));
}

TEST(Backgammon, BothDiceArePlayedIfAnyOrderAllowsItAndOtherwiseTheHigher) {
  const auto dieOf = [](const std::string& move) {
    const int from = move.starts_with("bar") ? 25 : std::stoi(move);
    return move.find("off") != std::string::npos ? move.back() - '0'
                                                 : from - std::stoi(move.substr(move.find('/') + 1));
  };
  int halfTurns = 0;
  int choicesOfDie = 0;
  forRandomMoves("backgammon", 200, [&](const State& state, const std::string& roll) {
    if (state.toMove() != chance || roll[0] == roll[2]) return;
    const State rolled = after(state, roll);
    std::set<bool> stuck;
    std::set<int> dice;
    for (const std::string& move : movesIn(rolled)) {
      if (move == "pass" || after(rolled, move).isOver()) return;
      stuck.insert(movesIn(after(rolled, move)) == Names{"pass"});
      dice.insert(dieOf(move));
    }
    ASSERT_EQ(stuck.size(), 1U) << "a move that wastes a die is offered beside one that does not";
    if (!stuck.contains(true)) return;
    ++halfTurns;
    // A double shows whether its die can be played alone.
    const auto canPlay = [&](char die) { return movesIn(after(state, {die, '-', die})) != Names{"pass"}; };
    const auto [low, high] = std::minmax(roll[0], roll[2]);
    EXPECT_THAT(dice, ElementsAre((canPlay(high) ? high : low) - '0')) << roll;
    choicesOfDie += canPlay(high) && canPlay(low) ? 1 : 0;
  });
  EXPECT_GT(halfTurns, 10);
  EXPECT_GT(choicesOfDie, 0);
}

TEST(Yacht, ScoresEachBox) {
  const std::vector<std::tuple<std::string, std::string, int>> cases{
      {"24446", "three-kind", 20}, {"24446", "four-kind", 0}, {"24446", "fours", 12},     {"22444", "full-house", 25},
      {"44444", "full-house", 0},  {"44444", "yacht", 50},    {"13456", "small-run", 30}, {"13456", "large-run", 0},
      {"23456", "large-run", 40},  {"12456", "small-run", 0}, {"12456", "chance", 18},    {"15555", "four-kind", 21}};
  for (const auto& [dice, box, score] : cases)
    EXPECT_EQ(played("yacht", fmt::format("roll dice:{} {}", dice, box), 1).score(0), score) << dice << box;
}

TEST(Yacht, HasThreeThrowsAndABonusAtSixtyThree) {
  EXPECT_EQ(movesIn(played("yacht", "roll dice:24446 keep:444 dice:12 keep:444 dice:45")).size(), 13U);
  const std::string sixty = "roll dice:16666 sixes roll dice:15555 fives roll dice:14444 fours roll dice:";
  EXPECT_EQ(played("yacht", sixty + "11234 ones", 1).score(0), 62);
  EXPECT_EQ(played("yacht", sixty + "11134 ones", 1).score(0), 63 + 35);
}

TEST(Ludo, ASixBringsATokenOutAndRollsAgainButAThirdEndsTheTurn) {
  EXPECT_THAT(movesIn(played("ludo", "roll 5")), ElementsAre("pass"));
  EXPECT_THAT(movesIn(played("ludo", "roll 6 enter roll 6")), ElementsAre("from:0", "enter"));
  EXPECT_EQ(played("ludo", "roll 6 enter roll 6 enter roll 6 pass").toMove(), 1);
}

TEST(Ludo, LandingOnATokenSendsItBackButNotOnASafeSquare) {
  const std::string chase = "roll 6 enter roll 6 from:0 roll 4 from:6 roll 6 enter roll 1 from:0 roll 1 pass roll ";
  const State caught = played("ludo", chase + "4", 3);
  EXPECT_EQ(caught.moveWords(*caught.findMove("from:10")), "sent {1} back");
  EXPECT_THAT(movesIn(played("ludo", chase + "4 from:10 roll 2", 3)), ElementsAre("pass"));
  const std::string onStart =
      "roll 6 enter roll 6 from:0 roll 4 from:6 roll 6 enter roll 6 enter roll 1 from:0 roll 1 pass";
  EXPECT_THAT(movesIn(played("ludo", onStart + " roll 3 from:10 roll 2", 3)), ElementsAre("from:1", "from:0"));
}

TEST(Game2048, TilesMergeOnceInAMove) {
  const State state = played("2048", "a1:2 b1:2 left d1:4 down a1:2 left");
  EXPECT_EQ(state.score(0), 4 + 8);
}

TEST(Game2048, RandomPlayAveragesThePublishedScore) {
  constexpr double games = 20'000;
  const Totals totals = simulate(position("2048"), {.games = 20'000, .seed = 1});
  EXPECT_NEAR(static_cast<double>(totals.scores.at(0)) / games, 1100, 25);
  EXPECT_NEAR(static_cast<double>(totals.moves) / games, 118, 2);
}

}  // namespace
}  // namespace parlor::test
