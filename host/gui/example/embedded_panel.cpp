// A GamePanel inside somebody else's window: `embedded_panel PLUGIN`.
#include <cstdio>

#include "gui/application.hpp"
#include "gui/game_panel.hpp"

using namespace parlor;

class WaitingRoom final : public wxFrame {
 public:
  WaitingRoom(const Places& places, Referee referee)
      : wxFrame(nullptr, wxID_ANY, "Waiting room", wxDefaultPosition, {720, 480}),
        referee_(std::move(referee)),
        status_(new wxStaticText(this, wxID_ANY, {})),
        panel_(
            new gui::GamePanel(this, places.painter(), 1,
                               {.status = [this](const std::string& text) { status_->SetLabelText(gui::toWx(text)); },
                                .playAgain = [this](std::optional<parlor::Move> firstMove) { newMatch(firstMove); }})) {
    auto* side = new wxBoxSizer(wxVERTICAL);
    side->Add(gui::makeHeading(this, "A game while you wait"));
    side->Add(status_, wxSizerFlags().Border(wxTOP));
    SetSizer(new wxBoxSizer(wxHORIZONTAL));
    GetSizer()->Add(side, wxSizerFlags().Border(wxALL, 20));
    GetSizer()->Add(panel_, wxSizerFlags(1).Expand());
    newMatch(std::nullopt);
  }

  ~WaitingRoom() override { panel_->setMatch(nullptr); }

 private:
  void newMatch(std::optional<parlor::Move> firstMove) {
    std::unique_ptr<Match> next =
        seatPlayers(openMatch(referee_, seeded({referee_.game().id})), {}, gui::guiDispatcher());
    panel_->setMatch(next.get());
    match_ = std::move(next);
    match_->start();
    if (const NamedMove* move = firstMove ? match_->snapshot().find(*firstMove) : nullptr) match_->play(move->name);
  }

  Referee referee_;
  std::unique_ptr<Match> match_;
  wxStaticText* status_;
  gui::GamePanel* panel_;
};

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw Error("usage: embedded_panel PLUGIN");
    const Places places = Places::ofThisProcess();
    Referee referee = Referee::open(argv[1], {}, {places.runner()});
    const gui::Application application;
    (new WaitingRoom(places, std::move(referee)))->Show();
    gui::Application::run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
