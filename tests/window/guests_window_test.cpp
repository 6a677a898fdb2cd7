// The window's side of a table, with a guest who speaks the real protocol.
#include "window/driver.hpp"

namespace parlor::test {
namespace {

class TableWindow : public Window {
 protected:
  /// Runs lines of Python in which `bo` is a guest who has just joined.
  void inviteBo(const std::string& lines) {
    choose("Game/Invite Friends…");
    ASSERT_TRUE(until([&] { return findWindow<wxTextCtrl>(*frame_, "link") != nullptr; })) << notice();
    const std::string url = gui::fromWx(findWindow<wxTextCtrl>(*frame_, "link")->GetValue());
    const std::string script = R"py(
import sys, types, urllib.parse
from table import Guest
url = urllib.parse.urlparse(sys.argv[1])
bo = Guest(types.SimpleNamespace(port=url.port, secret=url.fragment), "Bo")
)py" + lines;
    guest_.emplace(Names{"/usr/bin/python3", "-Bc", script, url},
                   Environment{{"PYTHONPATH", sourceFolder() / "tests/guests"}});
    ASSERT_TRUE(until([&] { return findWindow<wxButton>(*frame_, "Remove") != nullptr; }));
  }

  void expectBoToBeContent() {
    ASSERT_TRUE(until([&] { return !isRunning(guest_->pid()); }));
    const Finished finished = guest_->wait();
    EXPECT_EQ(finished.status, 0) << finished.err;
  }

  std::optional<Process> guest_;
};

TEST_F(TableWindow, AFriendJoinsPlaysAsksToUndoAndIsSentHomeWhenTheTableCloses) {
  launch("tictactoe", "", Level::medium);
  inviteBo(R"py(
bo.play("a1")
bo.send("undo")
bo.play("c3")
bo.until(lambda: bo.position["result"] == "You win")
bo.until(lambda: "closed the table" in bo.parts.get("refusal", {}).get("reason", ""))
)py");
  press("Back to the Game");
  click("b2");
  ASSERT_TRUE(until([&] { return notice() == "Bo would like to take back a move"; })) << notice();
  press("Allow");
  ASSERT_TRUE(awaitMoves("b2 c3"));
  inDialog("Move/Resign…", [](wxDialog& dialog) { click(findWindow<wxButton>(dialog, "Resign")); });
  ASSERT_TRUE(until([&] { return match().snapshot().isOver(); }));
  choose("Game/Invite Friends…");
  press("Close Table");
  expectBoToBeContent();
}

TEST_F(TableWindow, TheHostRemovesAGuest) {
  launch("tictactoe");
  inviteBo(R"py(bo.until(lambda: "asked you to leave" in bo.parts.get("refusal", {}).get("reason", "")))py");
  press("Remove");
  expectBoToBeContent();
  EXPECT_EQ(frame_->night().table()->freeSeat(), 1);
}

}  // namespace
}  // namespace parlor::test
