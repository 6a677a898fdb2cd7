// What surrounds the board: the review, sound, the gallery, endings and the dialogs.
#include <unistd.h>
#include <wx/notebook.h>

#include "gui/board/review_panel.hpp"
#include "gui/dialogs/option_panel.hpp"
#include "gui/frame/gallery.hpp"
#include "gui/widgets/board_picture.hpp"
#include "gui/widgets/text_table.hpp"
#include "window/driver.hpp"

namespace parlor::test {
namespace {

class Evening : public Window {
 protected:
  void awaitReview() {
    ASSERT_TRUE(until([&] { return screen().review && screen().review->isComplete; }));
    settle();
  }
  gui::ReviewPanel* review() const { return frame_->panel().review(); }

  static std::string textIn(const gui::TextTable& table, unsigned row, unsigned column) {
    wxVariant text;
    dynamic_cast<const wxDataViewVirtualListModel&>(*table.GetModel()).GetValueByRow(text, row, column);
    return gui::fromWx(text.GetString());
  }
};

TEST_F(Evening, ReviewGoesToTheTurningPointAndAMoveThatIsFoundCanBePlayedOn) {
  launch("tictactoe", "b2 a2 a1 c3 c1 b1");
  click("a3");
  press("Review");
  awaitReview();
  ASSERT_TRUE(awaitShown("b2"));
  EXPECT_NE(findWindow<wxStaticText>(*review(), "The game turned at move 2"), nullptr);
  EXPECT_THAT(grid().shownOverlays().played, ElementsAre("a2"));
  EXPECT_THAT(grid().shownOverlays().hint, ElementsAre(AnyOf("a1", "c1", "a3", "c3")));
  type("Right");
  ASSERT_TRUE(awaitShown("b2 a2"));
  press("Earlier Slip");
  ASSERT_TRUE(awaitShown("b2"));
  EXPECT_EQ(moves(), "b2 a2 a1 c3 c1 b1 a3");
  press("Try Again");
  ASSERT_TRUE(until([&] { return screen().review->isTrying; }));
  click("a1");
  ASSERT_TRUE(until([&] { return findWindow<wxButton>(*review(), "Play On") != nullptr; }));
  press("Play On");
  EXPECT_TRUE(awaitMoves("b2 a1"));
  EXPECT_EQ(review(), nullptr);
  EXPECT_TRUE(match().state().assisted);
}

TEST_F(Evening, PractiseShowsACurveAndCanBeStoppedAndSaysWhereItDoesNotApply) {
  launch("tictactoe");
  const auto says = [](wxDialog& dialog, const std::string& words) {
    return std::ranges::any_of(dialog.GetChildren(),
                               [&](wxWindow* child) { return gui::fromWx(child->GetLabel()).starts_with(words); });
  };
  inDialog("Library/Practise…", [&](wxDialog& dialog) {
    EXPECT_TRUE(until([&] { return says(dialog, "It has not practised"); }));
    click(findWindow<wxButton>(dialog, "Start"));
    EXPECT_TRUE(until([&] { return says(dialog, "Practising… It has played"); }));
    click(findWindow<wxButton>(dialog, "Stop"));
    EXPECT_TRUE(until([&] { return says(dialog, "Stopped"); }));
    click(findWindow<wxButton>(dialog, "Close"));
  });
  EXPECT_TRUE(std::filesystem::exists(home_.places().learned() / "tictactoe/for-2.pupil"));
  choose("Library/Hearts");
  ASSERT_TRUE(until([&] { return frame_->match() != nullptr && match().game().id == "hearts"; }));
  choose("Library/Practise…");
  EXPECT_TRUE(until([&] { return notice().starts_with("Hearts has secrets"); }));
}

TEST_F(Evening, ClosingAReviewReturnsToTheEndAndANarrowWindowHasItBeneathTheBoard) {
  launch("tictactoe", "b2 a2 a1 c3 c1 b1 a3");
  type("ctrl+r");
  awaitReview();
  frame_->SetSize(400, 640);
  EXPECT_TRUE(until([&] { return review()->GetRect().GetTop() >= grid().GetRect().GetBottom(); }));
  type("Escape");
  EXPECT_TRUE(awaitShown("b2 a2 a1 c3 c1 b1 a3"));
  EXPECT_EQ(review(), nullptr);
  EXPECT_FALSE(match().state().assisted);
}

TEST_F(Evening, RematchesAreTallied) {
  launch("tictactoe");
  click("a1 a2 b1 b2 c1");
  EXPECT_EQ(grid().messages().shown().subtitle, "");
  press("Play Again");
  ASSERT_TRUE(awaitMoves(""));
  click("a1 a2 b1 b2 c1");
  EXPECT_EQ(grid().messages().shown().subtitle, "Wins: X 2, O 0");
  type("ctrl+z");
  click("c1");
  EXPECT_EQ(grid().messages().shown().subtitle, "Wins: X 2, O 0");
}

TEST_F(Evening, AfterThreeLossesAGentlerLevelIsOffered) {
  launch("chomp", "", Level::hard);
  for (int game = 0; game < 3; ++game) {
    EXPECT_EQ(notice(), "");
    if (game > 0) choose("Game/New");
    click("a1");
  }
  ASSERT_TRUE(until([&] { return notice().starts_with("A hard run"); }));
  press("Play Medium");
  EXPECT_TRUE(until([&] { return match().state().setup.seating[1].controller == Controller(Level::medium); }));
}

TEST_F(Evening, TheGallerySearchesAsOneTypesAndEscapeReturnsToTheGame) {
  launch("tictactoe", "b2");
  click("a1");
  choose("Library/Gallery");
  ASSERT_TRUE(until([&] { return !frame_->gallery()->isLoading(); }));
  EXPECT_THAT(frame_->session().match()->game().summary, HasSubstr("Three in a line"));
  EXPECT_THAT(Profile(home_.places(), runners()).archive.unfinishedGames(), ElementsAre("tictactoe"));
  findWindow<wxButton>(*frame_, "Chomp")->SetFocus();
  type("g o m o");
  EXPECT_EQ(findWindow<wxButton>(*frame_, "Chomp"), nullptr);
  EXPECT_NE(findWindow<wxButton>(*frame_, "Tic-Tac-Toe"), nullptr);
  type("Escape");
  EXPECT_NE(findWindow<wxButton>(*frame_, "Chomp"), nullptr);
  type("Escape");
  ASSERT_TRUE(until([&] { return frame_->gallery() == nullptr; }));
  choose("Library/Gallery");
  type("c h e c k e r s Return");
  EXPECT_TRUE(until([&] { return match().game().id == "checkers"; }));
}

TEST_F(Evening, APresetSetsTheOptionsAndHistoryKeepsItApart) {
  launch("tictactoe");
  click("a1 a2 b1 b2 c1");
  inDialog("Game/Options…", [](wxDialog& dialog) {
    click(findWindow<wxRadioButton>(dialog, "Gomoku"));
    click(dialog.FindWindow(wxID_OK));
  });
  ASSERT_TRUE(until([&] { return match().state().setup.options == size(15, 15, 5); }));
  click("a1 a2 b1 b2 c1 c2 d1 d2 e1");
  inDialog("Game/History…", [](wxDialog& dialog) {
    const auto& matches = *findWindow<gui::TextTable>(dialog);
    EXPECT_EQ(textIn(matches, 0, 2) + ", " + textIn(matches, 0, 3), "Gomoku, A friend");
    EXPECT_TRUE(until([&] { return findWindow<gui::BoardPicture>(dialog)->hasPicture(); }));
    pointAt(matches.GetScreenPosition() + wxSize(40, 10));
    clickHere();
    EXPECT_TRUE(until([&] { return textIn(matches, 0, 2) == "Standard"; }));
    click(dialog.FindWindow(wxID_CLOSE));
  });
  inDialog("Game/Statistics…", [](wxDialog& dialog) {
    const auto& rows = *findWindow<gui::TextTable>(*findWindow<wxNotebook>(dialog)->GetPage(1));
    EXPECT_THAT((Names{textIn(rows, 0, 1), textIn(rows, 0, 3), textIn(rows, 1, 1), textIn(rows, 1, 3)}),
                ElementsAre("Gomoku", "1", "Standard", "1"));
    click(dialog.FindWindow(wxID_CLOSE));
  });
}

TEST_F(Evening, RulesHasAPictureAndHelpOpensTheManual) {
  const Path opener = home_.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" > \"${0%/*}/opened\"\n");
  std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
  ::setenv("PATH", (opener.parent_path().string() + ":/usr/bin:/bin").c_str(), 1);
  launch("chomp");
  inDialog("Help/Rules", [](wxDialog& dialog) {
    EXPECT_TRUE(until([&] { return findWindow<gui::BoardPicture>(dialog)->hasPicture(); }));
    click(dialog.FindWindow(wxID_CLOSE));
  });
  choose("Help/Manual");
  ASSERT_TRUE(until([&] { return stampOf(home_ / "bin/opened").size > 0; }));
  EXPECT_EQ(trimmed(readFile(home_ / "bin/opened", 1)), home_.places().manual());
}

TEST_F(Evening, ACrapsShortcutIsUndoneAsOneAndLeaveAsksFirst) {
  launch("casino-craps", "pass:5 roll 2-2");
  press("Max Odds");
  ASSERT_TRUE(until([&] { return match().ply() == 6; }));
  type("ctrl+z");
  ASSERT_TRUE(awaitMoves("pass:5 roll 2-2"));
  press("Leave");
  ASSERT_TRUE(until([&] { return refusal().starts_with("Leaving now forfeits 5 chips"); }));
  press("Cancel");
  EXPECT_TRUE(until([&] { return findWindow<wxButton>(*frame_, "Roll") != nullptr; }));
  EXPECT_EQ(moves(), "pass:5 roll 2-2");
}

bool hasLoadedSound() {
  return run({"grep", "-q", "libpulse-simple", fmt::format("/proc/{}/maps", ::getpid())}).status == 0;
}

TEST_F(Evening, AMoveIsHeardThroughARealSoundServerAndTheLibraryIsLoadedOnlyThen) {
  const std::string socket = home_ / "pulse";
  ::setenv("PULSE_SERVER", ("unix:" + socket).c_str(), 1);
  Process server({"pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink", "-L",
                  "module-native-protocol-unix auth-anonymous=1 socket=" + socket},
                 home_.environment());
  ASSERT_TRUE(eventually([] { return run({"pactl", "info"}).status == 0; }));
  const Path heard = home_.write("heard.raw", "");
  Process recorder({"parec", "-d", "null.monitor", "--raw", "--latency-msec=20", heard}, {});
  ASSERT_TRUE(eventually([&] { return stampOf(heard).size > 0; }));
  launch("tictactoe");
  choose("View/Sound");
  click("b2");
  EXPECT_FALSE(hasLoadedSound());
  choose("View/Sound");
  click("a1");
  EXPECT_TRUE(until([&] { return readFile(heard, 64).find_first_not_of('\0') != std::string::npos; }));
  EXPECT_TRUE(hasLoadedSound());
  constexpr std::size_t twoSeconds = 44'100UL * 4 * 2;
  ASSERT_TRUE(until([&] {
    const std::string samples = readFile(heard, 64);
    return samples.size() - samples.find_last_not_of('\0') > twoSeconds;
  }));
  EXPECT_NE(run({"pactl", "list", "short", "sink-inputs"}).out, "") << "the stream must keep the device awake";
}

}  // namespace
}  // namespace parlor::test
