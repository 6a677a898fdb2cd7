#include "window/driver.hpp"

#include <glib.h>
#include <wx/uiaction.h>

namespace parlor::test {
namespace {

/// The X server and GTK each need a moment to pass an event on.
void letEventsArrive() {
  const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(40);
  eventually([&] { return std::chrono::steady_clock::now() > end; }, [] { wxEventLoopBase::GetActive()->Yield(true); });
}

}  // namespace

void Window::TearDown() {
  if (frame_ != nullptr) quit();
}

void Window::launch(const std::string& game, const std::string& moves, Controller second) {
  wxSetAssertHandler(
      [](const wxString& file, int line, const wxString& /*function*/, const wxString& condition,
         const wxString& message) { ADD_FAILURE_AT(file.c_str(), line) << condition << ": " << message; });
  g_log_set_always_fatal(static_cast<GLogLevelFlags>(G_LOG_LEVEL_CRITICAL | G_LOG_FATAL_MASK));
  const RunnerPolicy policy = runnersFor(game, 2);
  WindowStart start{std::make_shared<Profile>(home_.places(), policy), {1, {}}};
  start.table = {"127.0.0.1", 0};
  if (!game.empty()) {
    const SavedMatch saved{game, {{}, seatingOf({Human{}, second})}, 1, splitList(moves)};
    start.match = {loadMatch(RulesClient::open(pluginOf(game), game, policy), saved), {freshMatchId()}};
  }
  frame_ = new gui::GameFrame(std::move(start), application_.background(),
                              [this](auto&&... /*ignored*/) { return chosenFile_; });
  ASSERT_TRUE(until([&] { return frame_->IsActive() && offers("Library/Chomp"); }));
  settle();
}

void Window::quit() {
  frame_->Close(true);
  delete std::exchange(frame_, nullptr);
  application_.background().waitForAll();
}

void Window::pump() { wxEventLoopBase::GetActive()->Yield(true); }

void Window::settle() {
  letEventsArrive();
  EXPECT_TRUE(
      until([&] { return !frame_->session().isOpening() && (frame_->match() == nullptr || !match().isBusy()); }));
}

wxMenuItem* Window::menuItem(const std::string& path) const {
  const wxMenuBar& bar = *frame_->GetMenuBar();
  const wxMenu* menu = bar.GetMenu(static_cast<std::size_t>(bar.FindMenu(path.substr(0, path.find('/')))));
  const int id = menu->FindItem(wxControl::EscapeMnemonics(gui::toWx(path.substr(path.find('/') + 1))));
  return id == wxNOT_FOUND ? nullptr : menu->FindItem(id);
}

void Window::choose(const std::string& path) {
  ASSERT_TRUE(until([&] { return offers(path) && menuItem(path)->IsEnabled(); })) << path;
  frame_->ProcessCommand(menuItem(path)->GetId());
  settle();
}

void Window::inDialog(const std::string& path, const std::function<void(wxDialog&)>& work) {
  inDialog([&] { choose(path); }, work);
}

void Window::inDialog(const std::function<void()>& open, const std::function<void(wxDialog&)>& work) {
  bool opened = false;
  wxTimer watch;
  watch.Bind(wxEVT_TIMER, [&](wxTimerEvent& /*event*/) {
    auto* dialog = findWindow<wxDialog>(*frame_);
    if (dialog == nullptr || !dialog->IsActive() || std::exchange(opened, true)) return;
    letEventsArrive();
    work(*dialog);
    if (!dialog->IsModal()) return;
    ADD_FAILURE() << "the dialog stayed open";
    dialog->EndModal(wxID_CANCEL);
  });
  watch.Start(10);
  open();
  EXPECT_TRUE(until([&] { return opened && (frame_->IsActive() || !frame_->IsShown()); }));
}

wxPoint Window::centreOf(const std::string& cell) const {
  const wxRect place = grid().placeOf(*cellNamed(grid().view(), cell));
  return grid().ClientToScreen(place.GetPosition() + place.GetSize() / 2);
}

void Window::pointAt(wxPoint place) {
  wxUIActionSimulator().MouseMove(place);
  letEventsArrive();
}

void Window::click(const std::string& cells, wxMouseButton button) {
  for (const std::string& cell : splitList(cells)) clickCell(cell, button);
}

void Window::clickCell(const std::string& cell, wxMouseButton button) {
  pointAt(centreOf(cell));
  wxUIActionSimulator().MouseClick(button);
  settle();
}

void Window::click(wxWindow* control) {
  ASSERT_NE(control, nullptr);
  const wxRect place = control->GetScreenRect();
  pointAt(place.GetPosition() + wxSize(std::min(place.width / 2, 30), place.height / 2));
  wxUIActionSimulator().MouseClick();
  letEventsArrive();
}

void Window::type(const std::string& keys) {
  for (const std::string& key : splitList(keys)) {
    ASSERT_EQ(run({"xdotool", "key", key}).status, 0);
    settle();
  }
}

bool Window::awaitMoves(const std::string& expected) const {
  return until([&] { return moves() == expected; });
}

}  // namespace parlor::test
