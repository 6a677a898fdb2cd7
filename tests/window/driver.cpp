#include "window/driver.hpp"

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
  const Places places = home_.places();
  WindowStart start{places, std::make_unique<Catalog>(places.pluginFolders(), places.scanCache(), runners(2)), {1, {}}};
  if (!game.empty())
    start.opening =
        openMatch(Referee::open(pluginOf(game), game, runners(2)), {game, {{}, {human, second}}, 1, splitList(moves)});
  frame_ = new gui::GameFrame(std::move(start), [this](auto&&... /*ignored*/) { return chosenFile_; });
  ASSERT_TRUE(until([&] { return frame_->IsActive() && offers("Library/Chomp"); }));
  settle();
}

void Window::quit() {
  frame_->Close();
  delete std::exchange(frame_, nullptr);
}

void Window::pump() { wxEventLoopBase::GetActive()->Yield(true); }

void Window::settle() {
  letEventsArrive();
  EXPECT_TRUE(until([&] { return frame_->match() == nullptr || !match().isBusy(); }));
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
  choose(path);
  EXPECT_TRUE(opened);
  EXPECT_TRUE(until([&] { return frame_->IsActive(); }));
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
  for (const std::string& cell : splitList(cells)) {
    pointAt(centreOf(cell));
    wxUIActionSimulator().MouseClick(button);
    settle();
  }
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
