// The window as the host of a table, with a guest who speaks the real protocol.
#include "gui/widgets/text_table.hpp"
#include "window/driver.hpp"

namespace parlor::test {
namespace {

class TableWindow : public Window {
 protected:
  /// `start` is the label of one of the ways to begin.
  void invite(const std::string& start = {}) {
    inDialog("Game/Invite Friends…", [&](wxDialog& dialog) {
      findWindow<wxTextCtrl>(dialog, "name")->SetValue("Hal");
      if (!start.empty()) click(findWindow<wxRadioButton>(dialog, start));
      click(findWindow<wxButton>(dialog, "Invite"));
    });
    ASSERT_TRUE(until([&] { return findWindow<wxTextCtrl>(*frame_, "link") != nullptr; })) << notice();
  }

  /// Runs lines of Python in which `bo` is a guest who has just joined.
  void startGuest(const std::string& url, const std::string& lines) {
    const std::string script = R"py(
import sys, types, urllib.parse
from table import Guest
url = urllib.parse.urlparse(sys.argv[1])
bo = Guest(types.SimpleNamespace(port=url.port, secret=url.fragment), "Bo")
)py" + lines;
    guest_.emplace(Names{"/usr/bin/python3", "-Bc", script, url},
                   Environment{{"PYTHONPATH", sourceFolder() / "tests/guests"}});
  }

  /// The same, from the open invitation.
  void letBoJoin(const std::string& lines) {
    startGuest(gui::fromWx(findWindow<wxTextCtrl>(*frame_, "link")->GetValue()), lines);
    ASSERT_TRUE(until([&] { return findWindow<wxButton>(*frame_, "Remove") != nullptr; }));
  }

  void closeTable(bool isMidGame = false) {
    choose("Game/Invite Friends…");
    ASSERT_TRUE(until([&] { return findWindow<wxDialog>(*frame_)->IsActive(); }));
    if (isMidGame)
      inDialog([&] { press("Close Table"); },
               [](wxDialog& question) { click(findWindow<wxButton>(question, "Close Table")); });
    else
      press("Close Table");
    settle();
  }

  void expectBoToBeContent() {
    ASSERT_TRUE(until([&] { return !isRunning(guest_->pid()); }));
    const Finished finished = guest_->wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
  }

  std::optional<Process> guest_;
};

constexpr const char* boAwaitsTheEnd = R"py(
bo.until(lambda: "closed the table" in bo.parts.get("refusal", {}).get("reason", ""))
)py";

TEST_F(TableWindow, AFriendJoinsPlaysAsksToUndoAndIsSentHomeWhenTheTableCloses) {
  launch("tictactoe", "a3 b1", Level::medium);
  invite();
  letBoJoin(std::string(R"py(
bo.play("a1")
bo.send("undo")
bo.play("c3")
bo.until(lambda: bo.position["result"] == "You win")
)py") + boAwaitsTheEnd);
  press("Back to the Game");
  click("b2");
  ASSERT_TRUE(until([&] { return notice() == "Bo would like to take back a move"; })) << notice();
  press("Allow");
  ASSERT_TRUE(awaitMoves("b2 c3"));
  inDialog("Move/Resign…", [](wxDialog& dialog) { click(findWindow<wxButton>(dialog, "Resign")); });
  ASSERT_TRUE(until([&] { return grid().messages().shown().subtitle == "Wins: You 0, Bo 1"; }));
  closeTable();
  expectBoToBeContent();
  EXPECT_EQ(moves(), "a3 b1");
  EXPECT_EQ(match().state().setup.seating, against(Level::medium));
}

TEST_F(TableWindow, InvitingAsksForANameAndAMatchComesAlongOnlyIfThatIsAsked) {
  launch("tictactoe", "a3 b1", Level::medium);
  inDialog("Game/Invite Friends…", [](wxDialog& dialog) {
    click(findWindow<wxButton>(dialog, "Invite"));
    EXPECT_TRUE(dialog.IsModal());
    click(dialog.FindWindow(wxID_CANCEL));
  });
  EXPECT_EQ(frame_->night().table(), nullptr);
  invite("Bring this match along");
  letBoJoin(std::string(R"py(bo.play("a1"))py") + boAwaitsTheEnd);
  press("Back to the Game");
  click("b2");
  ASSERT_TRUE(awaitMoves("a3 b1 b2 a1"));
  closeTable(true);
  expectBoToBeContent();
  EXPECT_EQ(moves(), "a3 b1");
}

TEST_F(TableWindow, AResignQuestionThatOutlivesItsMatchResignsNothing) {
  launch("tictactoe");
  invite();
  press("Back to the Game");
  inDialog("Move/Resign…", [&](wxDialog& dialog) {
    frame_->night().table()->newMatch();
    settle();
    click(findWindow<wxButton>(dialog, "Resign"));
  });
  EXPECT_THAT(refusal(), HasSubstr("too late"));
  EXPECT_FALSE(match().snapshot().isOver());
}

TEST_F(TableWindow, HistoryTellsATablesMatchFromTheHostsSide) {
  launch("tictactoe");
  invite();
  letBoJoin(
      std::string(R"py(bo.play("a1"); bo.send("resign"); bo.until(lambda: bo.you["seat"] == 0); bo.play("c3"))py") +
      boAwaitsTheEnd);
  press("Back to the Game");
  click("b2");
  ASSERT_TRUE(until([&] { return match().snapshot().isOver(); }));
  choose("Game/New");
  ASSERT_TRUE(awaitMoves("c3"));
  inDialog("Move/Resign…", [](wxDialog& dialog) { click(findWindow<wxButton>(dialog, "Resign")); });
  ASSERT_TRUE(until([&] { return match().snapshot().isOver(); }));
  inDialog("Game/History…", [](wxDialog& dialog) {
    const auto& rows = dynamic_cast<wxDataViewVirtualListModel&>(*findWindow<gui::TextTable>(dialog)->GetModel());
    wxVariant opponent;
    wxVariant result;
    rows.GetValueByRow(opponent, 0, 3);
    rows.GetValueByRow(result, 0, 4);
    EXPECT_EQ(opponent.GetString() + " " + result.GetString(), "Bo Lost");
    click(dialog.FindWindow(wxID_CLOSE));
  });
}

TEST_F(TableWindow, ASharedBoardShowsItsCodeUntilAllAreSeated) {
  launch();
  inDialog("Game/Invite Friends…", [&](wxDialog& dialog) {
    click(findWindow<wxRadioButton>(dialog, "Everyone plays by phone, and this is the shared board"));
    click(findWindow<wxButton>(dialog, "Invite"));
  });
  choose("Library/Chomp");
  const auto* code = findWindow<gui::QrCode>(*frame_);
  ASSERT_TRUE(until([&] { return code->IsShownOnScreen() && frame_->panel().IsShown(); }));
  EXPECT_FALSE(code->GetScreenRect().Intersects(grid().GetScreenRect()));
  startGuest(code->link(), R"py(
bo.play("g4")
cy = Guest(types.SimpleNamespace(port=url.port, secret=url.fragment), "Cy")
cy.play("f4")
bo.until(lambda: False))py");
  ASSERT_TRUE(awaitMoves("g4 f4"));
  EXPECT_FALSE(code->IsShownOnScreen());
  EXPECT_THAT(screen().seats, IsEmpty());
  inDialog("Game/New", [](wxDialog& question) { click(findWindow<wxButton>(question, "Play On")); });
  EXPECT_EQ(moves(), "g4 f4");
}

TEST_F(TableWindow, TheHostRemovesAGuest) {
  launch("tictactoe");
  invite();
  letBoJoin(R"py(bo.until(lambda: "asked you to leave" in bo.parts.get("refusal", {}).get("reason", "")))py");
  press("Remove");
  expectBoToBeContent();
  EXPECT_TRUE(frame_->night().table()->hasFreeSeat());
}

}  // namespace
}  // namespace parlor::test
