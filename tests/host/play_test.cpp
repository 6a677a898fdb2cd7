#include "core/presentation.hpp"
#include "play/adviser.hpp"
#include "play/human_player.hpp"
#include "play/seating.hpp"
#include "support/loop.hpp"
#include "support/testing.hpp"

namespace parlor::test {
namespace {

constexpr std::array<Controller, 2> twoHumans{human, human};

class Play : public testing::Test, protected MatchObserver {
 protected:
  void begin(const std::string& game, std::array<Controller, 2> players = twoHumans, const std::string& moves = {}) {
    const MatchRecord record{.game = game, .setup = {{}, players}, .seed = 1, .moves = splitList(moves)};
    match_ =
        seatPlayers(openMatch(Referee::open(pluginOf(game), game, runners(2)), record), {1, {}}, loop_.dispatcher());
    match_->addObserver(*this);
    match_->start();
  }

  void settle() {
    ASSERT_TRUE(loop_.until([&] { return !match_->isBusy(); }));
  }
  HumanPlayer& mover() const { return dynamic_cast<HumanPlayer&>(*match_->awaited()); }
  std::string moves() const { return inspect::joined(match_->record().moves); }

  void click(const std::string& cells) {
    for (const std::string& cell : splitList(cells)) {
      mover().selectCell(cell);
      settle();
    }
  }

  void play(const std::string& move) {
    match_->play(move);
    settle();
  }

  void undo() {
    match_->undo();
    settle();
  }

  void awaitMoves(std::size_t count) {
    ASSERT_TRUE(loop_.until([&] { return match_->cursor() == count; }));
  }

  void moveRefused(const std::string& reason) override { refusals_.push_back(reason); }
  void gameFailed(const std::string& how) override { failures_.push_back(how); }

  Loop loop_;
  std::unique_ptr<Match> match_;
  Names refusals_;
  Names failures_;
};

TEST_F(Play, AnInvalidMoveChangesNothingSaysWhyAndTheSamePlayerGoesAgain) {
  begin("tictactoe");
  click("b2 b2");
  play("z9");
  EXPECT_THAT(refusals_, ElementsAre("b2 is taken", "z9 is not a legal move"));
  EXPECT_EQ(match_->status(), "O's turn");
  click("a1");
  EXPECT_EQ(moves(), "b2 a1");
}

TEST_F(Play, AMoveOfTwoClicksShowsItsTargetsAndCanBeBegunAgain) {
  begin("breakthrough");
  click("a7 d4 a2");
  EXPECT_THAT(mover().targets(""), UnorderedElementsAreArray({"a3", "b3"}));
  click("a5 c2 c2 d2 e3");
  EXPECT_THAT(refusals_,
              ElementsAre("You cannot move the piece on a7", "Pick one of your pieces first", "a2 cannot go to a5"));
  EXPECT_EQ(moves(), "d2-e3");
  EXPECT_THAT(match_->snapshot().lastMoveCells, ElementsAre("d2", "e3"));
}

TEST_F(Play, AClickAnywhereInAColumnDropsADisc) {
  begin("four-in-a-row");
  click("d1 d6 d3 d3 d3 d3 d3");
  EXPECT_EQ(moves(), "4 4 4 4 4 4");
  EXPECT_THAT(refusals_, ElementsAre("Column 4 is full"));
  EXPECT_THAT(match_->snapshot().lastMoveCells, ElementsAre("d1"));
}

TEST_F(Play, ATurnCanGrantAnotherMove) {
  begin("encore", {human, Level::best});
  click("a1");
  EXPECT_EQ(match_->status(), "Red goes again");
  click("b1");
  awaitMoves(3);
  undo();
  EXPECT_EQ(moves(), "a1");
}

TEST_F(Play, TheComputerPlaysItselfToTheEnd) {
  begin("tictactoe", {Level::best, Level::best});
  awaitMoves(9);
  EXPECT_EQ(match_->status(), "Draw");
}

TEST_F(Play, UndoReturnsToTheHumansTurnAndRedoBringsTheReplyBack) {
  begin("tictactoe", {human, Level::medium});
  click("b2");
  awaitMoves(2);
  const std::string played = moves();
  EXPECT_FALSE(match_->record().assisted);
  undo();
  EXPECT_EQ(moves(), "");
  EXPECT_TRUE(match_->record().assisted);
  match_->redo();
  settle();
  EXPECT_EQ(moves(), played);
}

TEST_F(Play, UndoWhileTheComputerThinksDropsItsReply) {
  begin("tictactoe", {human, Level::best});
  click("b2");
  std::this_thread::sleep_for(std::chrono::milliseconds(100));  // so that the reply is most likely on its way
  undo();
  loop_.runPending();
  EXPECT_EQ(moves(), "");
  EXPECT_TRUE(match_->awaited()->isLocalHuman());
}

TEST_F(Play, UndoNeverRerollsTheDice) {
  begin("casino-craps");
  play("roll");
  const std::string dice = match_->record().moves.at(1);
  undo();
  play("field:5");
  play("roll");
  EXPECT_EQ(moves(), "field:5 roll " + dice);

  begin("craps", twoHumans, dice == "6-6" ? "roll 1-1" : "roll 6-6");
  const std::string fromFile = moves();
  undo();
  play("roll");
  EXPECT_EQ(moves(), fromFile);
}

TEST_F(Play, TheComputerWaitsWhileSomeoneLooksThroughTheMoves) {
  begin("tictactoe", {human, Level::best}, "b2 a1 c3 a3");
  match_->goTo(1);
  settle();
  EXPECT_TRUE(match_->isPaused());
  EXPECT_FALSE(match_->record().assisted);
  match_->playOn();
  awaitMoves(2);
  EXPECT_FALSE(match_->canRedo());
  EXPECT_TRUE(match_->record().assisted);
}

TEST_F(Play, AGameThatFailsLeavesTheMatchWhole) {
  begin("crash-in-move");
  click("a1 b1");
  EXPECT_THAT(failures_, ElementsAre(HasSubstr("Faulty Towers crashed")));
  click("c1");
  EXPECT_EQ(moves(), "a1 c1");
}

TEST_F(Play, AGameThatFailsUnderTheComputerPausesIt) {
  begin("crash-in-move", {human, Level::best});
  click("a1");
  ASSERT_TRUE(loop_.until([&] { return !failures_.empty(); }));
  EXPECT_TRUE(match_->isPaused());
  undo();
  EXPECT_EQ(moves(), "");
}

TEST_F(Play, ANewKindOfPlayerNeedsNoChangeToMatch) {
  class Scripted final : public GamePlayer {
   public:
    Scripted(Names moves, Dispatcher later)
        : GamePlayer({"Remote"}), moves_(std::move(moves)), later_(std::move(later)) {}
    std::string description() const override { return "scripted"; }
    void requestMove(Turn turn) override {
      later_([turn, move = moves_.at(next_++)] { turn.play(move); });
    }
    void stop() override {}

   private:
    Names moves_;
    Dispatcher later_;
    std::size_t next_ = 0;
  };
  Match::Players players;
  players.push_back(std::make_unique<Scripted>(Names{"a1", "a1", "b1", "c1"}, loop_.dispatcher()));
  players.push_back(std::make_unique<Scripted>(Names{"a2", "b2"}, loop_.dispatcher()));
  match_ = std::make_unique<Match>(openMatch(referee("tictactoe"), seeded({"tictactoe"})), std::move(players),
                                   loop_.dispatcher());
  match_->start();
  awaitMoves(5);
  EXPECT_EQ(match_->status(), "X wins");
}

TEST_F(Play, AHintMarksTheMatchAsAssistedAndGoesWithItsPosition) {
  begin("tictactoe", twoHumans, "a1");
  Adviser adviser(*match_, 1, loop_.dispatcher(), [] {});
  adviser.requestHint();
  ASSERT_TRUE(loop_.until([&] { return adviser.hint().has_value(); }));
  EXPECT_EQ(adviser.remark(), "Hint: b2, the only move that draws");
  EXPECT_TRUE(match_->record().assisted);
  click("b2");
  EXPECT_EQ(adviser.remark(), "");
}

TEST_F(Play, AnalysisRatesTheMovesOfButtons) {
  begin("duel");
  Adviser adviser(*match_, 1, loop_.dispatcher(), [] {});
  adviser.setAnalysing(true);
  ASSERT_TRUE(loop_.until([&] { return adviser.analysis().has_value(); }));
  EXPECT_THAT(adviser.remark(), testing::EndsWith(": aim, 80.0% to win; rush, 40.0% to win"));
}

TEST(Advice, IsCalledAGuessWhenNoTrialWasWon) {
  Advice advice{.move = "up", .verdicts = {{.move = "up", .score = 0, .simulations = 9}, {.move = "down", .score = 0}}};
  EXPECT_THAT(reasonFor(advice), testing::StartsWith("a guess"));
  advice.verdicts[0].score = 0.25;
  EXPECT_EQ(reasonFor(advice), "about 25%");
}

TEST_F(Play, TheNewsTellsEveryMoveOfTheComputersTurn) {
  begin("encore", {human, Level::easy}, "b1 a1 c1");
  EXPECT_THAT(match_->news(), testing::EndsWith(" played a1, c1"));
  click("d1");
  EXPECT_EQ(match_->news(), "");
}

TEST(MachinePolicy, WaitsForAViewsMovementsWithinReason) {
  const auto pause = [](const MachinePolicy& policy, int delay) {
    return policy.pauseAfter({.movements = {{.delayMs = delay, .durationMs = 100}, {}}}).count();
  };
  EXPECT_EQ(pause({}, 0), 350);
  EXPECT_EQ(pause({}, 900), 1000);
  EXPECT_EQ(pause({}, 9000), 2800);
  EXPECT_EQ(pause({.pace = {}}, 900), 0);
}

TEST(Presentation, LikePiecesInACellAreCounted) {
  const Piece seed{.name = "seed", .cell = "pit"};
  EXPECT_THAT(spokenCells({.cells = {{"pit"}, {"store"}}, .pieces = {seed, {.name = "queen", .cell = "pit"}, seed}}),
              ElementsAre("pit, queen, 2 × seed", "store, empty"));
}

TEST(HumanPlayer, DoesNotCallACellTakenWhereMovesAreMadeOnPieces) {
  const Snapshot pits{.view = {.pieces = {{.cell = "mine"}, {.cell = "yours"}}, .inputs = {{.cells = {"mine"}}}}};
  std::string refusal;
  HumanPlayer player(Seat{"South"});
  player.requestMove({nullptr, &pits, 0, {}, [&](const std::string& reason) { refusal = reason; }, {}, {}});
  player.selectCell("yours");
  EXPECT_EQ(refusal, "You cannot play on yours");
}

TEST_F(Play, AHintSaysWhenItHasNothingToSay) {
  begin("casino-craps");
  Adviser adviser(*match_, 1, loop_.dispatcher(), [] {});
  adviser.requestHint();
  EXPECT_TRUE(loop_.until([&] { return adviser.remark().starts_with("Casino Craps has no best move"); }));
  EXPECT_FALSE(match_->record().assisted);
}

}  // namespace
}  // namespace parlor::test
