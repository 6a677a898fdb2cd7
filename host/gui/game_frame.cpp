#include "gui/game_frame.hpp"

#include <wx/dnd.h>

#include "core/kernel.hpp"
#include "gui/desktop.hpp"
#include "gui/gallery.hpp"
#include "gui/move_list.hpp"
#include "gui/window_size.hpp"
#include "storage/save_file.hpp"

namespace parlor::gui {
namespace {

class DropTarget final : public wxFileDropTarget {
 public:
  explicit DropTarget(GameFrame& frame) : frame_(frame) {}

  bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& files) override {
    for (const wxString& file : files)
      frame_.CallAfter([&frame = frame_, path = toPath(file)] { frame.fileDropped(path); });
    return true;
  }

 private:
  GameFrame& frame_;
};

}  // namespace

GameFrame::GameFrame(WindowStart start, FileChooser chooseFile)
    : wxFrame(nullptr, wxID_ANY, "Parlor"),
      places_(start.places),
      catalog_(std::move(start.catalog)),
      // Later, because it may be told in the middle of a move, whose status would hide it.
      database_(places_.database(),
                [this](const std::string& problem) { CallAfter([this, problem] { complain(problem); }); }),
      session_(*catalog_, database_, start.machines, guiDispatcher(), *this),
      shell_{*this,
             commands_,
             places_,
             *catalog_,
             preferences_,
             session_,
             std::move(chooseFile),
             [this](const std::string& text) { say(text); },
             [this](const std::string& text) { complain(text); }},
      library_(shell_, [this](const std::string& id) { pickGame(id); }) {
  // Shown first, so that the window manager does its part while the window is being filled.
  keepSize(*this, preferences_);
  desktop::showAtOnce(*this);
  makeStage(start.machines.threads);
  CreateStatusBar(1, wxSTB_ELLIPSIZE_END | wxSTB_SHOW_TIPS | wxFULL_REPAINT_ON_RESIZE);
  SetStatusBarPane(-1);  // or pointing at a menu would wipe the status
  makeMenus();
  Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
    commands_.updateIcons();
    Refresh();
    event.Skip();
  });
  SendSizeEvent();
  begin(start);
}

void GameFrame::makeStage(int threads) {
  client_ = new wxPanel(this);
  notice_ = new NoticeBar(client_);
  const auto showStatus = [this](const std::string& text) {
    if (gallery_ == nullptr) say(text);
  };
  panel_ = new GamePanel(client_, places_.painter(), threads,
                         {showStatus, shell_.complain, [this](std::optional<parlor::Move> first) { newGame(first); }});
  stage_ = new wxBoxSizer(wxHORIZONTAL);
  stage_->Add(panel_, wxSizerFlags(1).Expand());
  client_->SetSizer(new wxBoxSizer(wxVERTICAL));
  client_->GetSizer()->Add(notice_, wxSizerFlags().Expand());
  client_->GetSizer()->Add(stage_, wxSizerFlags(1).Expand());
  client_->SetDropTarget(new DropTarget(*this));
}

// The children use the match and this frame's members, so they go first.
GameFrame::~GameFrame() {
  catalog_->setListener({});
  watcher_.reset();
  if (moves_ != nullptr) moves_->show(nullptr);
  client_->Destroy();
}

void GameFrame::begin(WindowStart& start) {
  if (start.opening)
    session_.adopt(std::move(*start.opening));
  else if (start.game)
    session_.pickGame(start.game->game().id, start.game);
  else if (!session_.resumeLast())
    showGallery(true);
  if (const std::string warning = confinementWarning(); !warning.empty() && preferences_.text("warned") != warning) {
    preferences_.setText("warned", warning);
    complain(warning);
  }
  commands_.updateEnabled();

  // The scan waits until the window is up, so that no number of plugins can slow that.
  constexpr int settleMilliseconds = 30;
  Bind(
      wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { startWatching(); }, afterStart_.GetId());
  CallAfter([this] { afterStart_.StartOnce(settleMilliseconds); });
}

void GameFrame::startWatching() {
  std::error_code ignored;
  std::filesystem::create_directories(places_.userPlugins(), ignored);
  catalog_->setListener([this] {
    if (!catalogNewsPending_.exchange(true)) CallAfter([this] { catalogChanged(); });
  });
  watcher_.emplace(*catalog_);
}

void GameFrame::catalogChanged() {
  catalogNewsPending_ = false;
  const Listing listing = catalog_->listing();
  library_.show(listing);
  if (gallery_ != nullptr) gallery_->show(listing);
  session_.followPlugin();
}

void GameFrame::fileDropped(const Path& file) {
  if (looksLikeSave(file))
    savedGames_.open(file);
  else
    library_.install(file);
}

void GameFrame::pickGame(const std::string& id) {
  session_.pickGame(id);
  if (session_.isOpening())
    say(tr("Opening {}…", id));
  else if (match() != nullptr && match()->game().id == id)
    showGallery(false);
}

void GameFrame::newGame(std::optional<parlor::Move> firstMove) {
  if (match() != nullptr) session_.newGame(match()->record().setup, firstMove);
}

void GameFrame::matchReplaced(bool reloaded) {
  if (noticeIsAboutPosition_) notice_->dismiss();
  const std::string game = match() == nullptr ? "" : match()->game().id;
  panel_->setMatch(match());
  if (match() != nullptr) match()->addObserver(*this);
  showGallery(match() == nullptr || (gallery_ != nullptr && reloaded));
  if (std::exchange(shownGame_, game) != game && match() != nullptr) panel_->focusPlay();
  turnChanged();
}

void GameFrame::problemArose(const std::string& problem) {
  if (match() == nullptr) showGallery(true);
  complain(problem);
  noticeIsAboutPosition_ = true;
}

void GameFrame::positionChanged(Change /*change*/) {
  if (noticeIsAboutPosition_) notice_->dismiss();
}

void GameFrame::turnChanged() {
  commands_.updateEnabled();
  if (moves_ != nullptr) moves_->show(match());
}

void GameFrame::gameFailed(const std::string& how) {
  // A human's move that failed never landed, so the board already shows the step before it.
  const auto stepBack = [this] {
    if (match() != nullptr && match()->isPaused()) match()->undo();
    panel_->showStatus();
    panel_->focusPlay();
  };
  complain(tr("{}. Your match is safe.", how),
           {{tr("Step Back"), stepBack}, {tr("Leave Game"), [this] { session_.leave(); }}});
  noticeIsAboutPosition_ = true;
}

void GameFrame::showGallery(bool shown) {
  const bool changes = shown != (gallery_ != nullptr);
  if (changes && shown) {
    gallery_ = new Gallery(client_, places_, catalog_->policy(),
                           {[this](const std::string& id) { CallAfter([this, id] { pickGame(id); }); },
                            [this](const Path& file) { library_.install(file); }});
    stage_->Insert(0, gallery_, wxSizerFlags(1).Expand());
    if (watcher_) gallery_->show(catalog_->listing());
  } else if (changes) {
    std::exchange(gallery_, nullptr)->Destroy();
  }
  panel_->Show(!shown);
  if (moves_ != nullptr) moves_->Show(!shown);
  client_->Layout();
  SetTitle(toWx(shown ? "Parlor" : oneLine(match()->game().name) + " – Parlor"));
  commands_.updateEnabled();
  if (shown) {
    say(tr("Pick a game, or drop a plugin onto this window"));
    gallery_->SetFocus();
  } else if (changes) {
    panel_->showStatus();
    panel_->focusPlay();
  }
}

void GameFrame::showMoveList(bool shown) {
  if (moves_ != nullptr) std::exchange(moves_, nullptr)->Destroy();
  if (shown) {
    stage_->Add(moves_ = new MoveListPanel(client_), wxSizerFlags().Expand());
    moves_->Show(gallery_ == nullptr);
    moves_->show(match());
  }
  client_->Layout();
}

void GameFrame::say(const std::string& text) {
  const wxString line = toWx(oneLine(text));
  if (line == GetStatusBar()->GetStatusText()) return;
  SetStatusText(line);
  desktop::setAccessibleName(*GetStatusBar(), text, desktop::Role::statusBar);
  if (!text.ends_with('%') || text.find("…") == std::string::npos)
    desktop::announce(*GetStatusBar(), text);  // not each step of progress
}

void GameFrame::complain(const std::string& text, const std::vector<NoticeBar::Offer>& offers) {
  noticeIsAboutPosition_ = false;
  notice_->show(text, offers);
  SetStatusText(toWx(oneLine(text)));
  desktop::setAccessibleName(*GetStatusBar(), text, desktop::Role::statusBar);
}

}  // namespace parlor::gui
