// Saving, pasting and quitting in the real window.
#include <wx/clipbrd.h>

#include "storage/save_file.hpp"
#include "support/storage.hpp"
#include "window/driver.hpp"

namespace parlor::test {
namespace {

TEST_F(Window, SaveAsAddsTheExtensionAndAsksBeforeReplacing) {
  launch("chomp", "d3");
  chosenFile_ = home_ / "v1.2";
  choose("Game/Save As…");
  ASSERT_TRUE(until([&] { return offers("Game/v1.2.parlor"); }));

  const Path old = home_.write("old.parlor", "precious");
  chosenFile_ = home_ / "old";
  inDialog("Game/Save As…", [](wxDialog& dialog) { click(findWindow<wxButton>(dialog, "Cancel")); });
  EXPECT_EQ(readFile(old, 1), "precious");
  inDialog("Game/Save As…", [](wxDialog& dialog) { click(findWindow<wxButton>(dialog, "Replace")); });
  ASSERT_TRUE(until([&] { return offers("Game/old.parlor"); }));
  EXPECT_THAT(readSave(old).moves, ElementsAre("d3"));
}

TEST_F(Window, TheFirstNewAfterPickingAGameIsUndoneFromTheKeyboard) {
  launch();
  choose("Library/Casino Craps");
  click("field");
  type("ctrl+n");
  ASSERT_TRUE(awaitMoves(""));
  type("ctrl+z");
  EXPECT_TRUE(awaitMoves("field:1"));
}

TEST_F(Window, ANoticeGoesWhenItsCauseDoes) {
  launch("tictactoe");
  const auto paste = [&](const char* text) {
    wxTheClipboard->Open();
    wxTheClipboard->SetData(new wxTextDataObject(text));
    wxTheClipboard->Close();
    choose("Game/Paste Match");
  };
  for (const char* bad : {"{nonsense", "b2 b2"}) {
    paste(bad);
    EXPECT_TRUE(until([&] { return notice().starts_with("The pasted text could not be opened"); }));
    paste("1. b2 a1");
    EXPECT_TRUE(until([&] { return notice().empty() && moves() == "b2 a1"; }));
  }
  breakWrites(home_, true);
  click("c3");
  EXPECT_TRUE(until([&] { return notice().find("worn out") != std::string::npos; }));
  breakWrites(home_, false);
  EXPECT_TRUE(until([&] { return notice().empty(); }));
}

TEST_F(Window, QuitOffersToSaveWhatCannotBeStored) {
  launch("tictactoe", "b2");
  breakWrites(home_, true);
  click("a1");
  inDialog("Game/Quit", [](wxDialog& dialog) { click(findWindow<wxButton>(dialog, "Cancel")); });
  ASSERT_TRUE(frame_->IsShown());

  chosenFile_ = home_ / "rescued.parlor";
  bool closed = false;
  frame_->Bind(wxEVT_CLOSE_WINDOW, [&](wxCloseEvent& event) {
    closed = !event.CanVeto();
    event.Skip(!closed);
  });
  inDialog("Game/Quit", [](wxDialog& dialog) { click(findWindow<wxButton>(dialog, "Save…")); });
  ASSERT_TRUE(until([&] { return closed; }));
  EXPECT_THAT(readSave(*chosenFile_).moves, ElementsAre("b2", "a1"));
  quit();
}

}  // namespace
}  // namespace parlor::test
