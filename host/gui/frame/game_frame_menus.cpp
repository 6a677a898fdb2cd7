// GameFrame's menus and toolbar, and the dialogs that they open.
#include "gui/dialogs/help_dialogs.hpp"
#include "gui/dialogs/history_dialog.hpp"
#include "gui/dialogs/options_dialog.hpp"
#include "gui/frame/game_frame.hpp"
#include "gui/widgets/desktop.hpp"

namespace parlor::gui {

void GameFrame::makeMenus() {
  auto* bar = new wxMenuBar;
  wxMenu* menu = nullptr;
  const auto beginMenu = [&](const std::string& title) { bar->Append(menu = new wxMenu, toWx(title)); };
  const auto add = [&](const std::string& label, const wxString& keys, Commands::Action action,
                       Commands::Condition usable = {}) {
    return commands_.add(*menu, toWx(label) + (keys.empty() ? "" : "\t" + keys), std::move(action), std::move(usable));
  };
  const auto addSwitch = [&](const std::string& label, const wxString& keys, const std::string& key, bool usually,
                             const std::function<void(bool)>& set) {
    const bool on = profile_->preferences.number(key, usually ? 1 : 0) != 0;
    set(on);
    commands_.addSwitch(*menu, toWx(label) + (keys.empty() ? "" : "\t" + keys), on, [this, key, set](bool value) {
      profile_->preferences.setNumber(key, value ? 1 : 0);
      set(value);
    });
  };
  const auto playing = [this] { return isPlaying(); };

  beginMenu(tr("&Game"));
  const wxMenuItem* newItem = add(
      tr("&New"), "Ctrl+N", [this] { newGame(std::nullopt); }, playing);
  const wxMenuItem* options = add(
      tr("Op&tions…"), "Ctrl+,", [this] { showOptions(); }, playing);
  add(
      tr("Invite &Friends…"), "Ctrl+I", [this] { night().invite(); }, playing);
  menu->AppendSeparator();
  savedGames_.addFileItems(*menu);
  menu->AppendSeparator();
  savedGames_.addClipboardItems(*menu);
  menu->AppendSeparator();
  add(tr("&History…"), "Ctrl+Shift+H", [this] { showHistory(false); });
  add(tr("Stat&istics…"), {}, [this] { showHistory(true); });
  menu->AppendSeparator();
  add(tr("&Quit"), "Ctrl+Q", [this] { Close(); });

  beginMenu(tr("&Library"));
  menu->AppendSeparator();
  const wxMenuItem* gallery =
      add(tr("&Gallery"), "Ctrl+G", [this] { showGallery(gallery_ == nullptr || match() == nullptr); });
  library_.addItems(*menu);

  beginMenu(tr("&Move"));
  const wxMenuItem* undo = add(
      tr("&Undo"), "Ctrl+Z", [this] { night().table() != nullptr ? night().askToUndo() : session_.undo(); },
      [this] {
        return isPlaying() && (night().table() != nullptr ? night().ownSeat().has_value() : session_.canUndo());
      });
  const wxMenuItem* redo = add(
      tr("&Redo"), "Ctrl+Shift+Z", [this] { match()->redo(); },
      [this] { return isPlaying() && !match()->isShared() && (match()->canRedo() || match()->isBusy()); });
  add(
      tr("&Play On"), "Ctrl+P", [this] { match()->playOn(); }, [this] { return isPlaying() && match()->isPaused(); });
  add(
      tr("Re&sign…"), {}, [this] { night().resign(); },
      [this] { return isPlaying() && night().ownSeat() && !match()->snapshot().isOver(); });
  menu->AppendSeparator();
  const wxMenuItem* hint = add(
      tr("&Hint"), "Ctrl+H", [this] { panel_->requestHint(); },
      [this] { return isPlaying() && !match()->snapshot().isOver() && match()->game().advice; });
  // A disabled item cannot say why it is, so its shortcut and its tool do.
  const auto whyNoHint = [this] { return isPlaying() ? whyNoAdvice(match()->game()) : std::string(); };
  commands_.explain(*hint, whyNoHint);
  Bind(wxEVT_CHAR_HOOK, [this, whyNoHint](wxKeyEvent& event) {
    if (event.GetKeyCode() == 'H' && event.GetModifiers() == wxMOD_CONTROL && !whyNoHint().empty())
      return panel_->requestHint();
    event.Skip();
  });
  add(
      tr("Re&view"), "Ctrl+R", [this] { panel_->startReview(); },
      [this] { return isPlaying() && panel_->canReview(); });

  beginMenu(tr("&View"));
  addSwitch(tr("&Move List"), "Ctrl+L", "move-list", false, [this](bool on) { panel_->showMoveList(on); });
  // Not remembered: it would mark the next match as assisted before anyone had asked for help.
  commands_.addSwitch(*menu, toWx(tr("&Analysis")) + "\tCtrl+E", false, [this](bool on) { panel_->setAnalysing(on); });
  commands_.addSwitch(*menu, toWx(tr("&Flip Board")) + "\tCtrl+F", false, [this](bool on) { panel_->setFlipped(on); });
  addSwitch(tr("A&nimations"), {}, "animations", true, [this](bool on) { panel_->setAnimated(on); });
  addSwitch(tr("&Sound"), "Ctrl+M", "sound", true, [this](bool on) { panel_->setAudible(on); });

  beginMenu(tr("&Help"));
  add(
      tr("&Rules"), "F1",
      [this] {
        showRules(*this, match()->rules(), match()->state().setup.options, profile_->places.painter(), background_);
      },
      playing);
  add(tr("&Manual"), "Shift+F1", [this] { showManual(); });
  add(tr("&Keyboard"), {}, [this] { showShortcuts(*this); });
  add(tr("&About"), {}, [this] { showAbout(*this); });
  SetMenuBar(bar);

  wxToolBar& toolbar = *CreateToolBar(wxTB_FLAT | wxTB_HORZ_TEXT);
  commands_.addTool(toolbar, *gallery, Icon::gallery);
  commands_.addTool(toolbar, *newItem, Icon::newGame);
  toolbar.AddStretchableSpace();
  commands_.addTool(toolbar, *undo, Icon::undo);
  commands_.addTool(toolbar, *redo, Icon::redo);
  commands_.addTool(toolbar, *hint, Icon::hint);
  toolbar.AddStretchableSpace();
  commands_.addTool(toolbar, *options, Icon::options);
  toolbar.Realize();
  // Where the labels do not fit, the icons stand alone.
  Bind(wxEVT_SIZE, [this, &toolbar, labelledWidth = toolbar.GetBestSize().x](wxSizeEvent& event) {
    event.Skip();
    const bool fits = GetClientSize().x >= labelledWidth;
    if (fits != toolbar.HasFlag(wxTB_TEXT)) toolbar.ToggleWindowStyle(wxTB_TEXT);
  });
}

void GameFrame::showOptions() {
  // The dialog has guests as people like any other, and they keep the seats that it leaves to people.
  const Setup before = match()->state().setup;
  OptionsDialog dialog(this, background_, match()->rules(), {before.options, withGuestsAsHumans(before.seating)});
  std::optional<Setup> setup = dialog.ShowModal() == wxID_OK ? dialog.changedSetup() : std::nullopt;
  if (!setup) return;
  for (std::size_t seat = 0; seat < std::min(before.seating.size(), setup->seating.size()); ++seat)
    if (isGuest(before.seating[seat]) && isHuman(setup->seating[seat].controller))
      setup->seating[seat].controller = Guest{};
  session_.changeSetup(*setup);
}

void GameFrame::showManual() {
  const Path manual = profile_->places.manual();
  if (desktop::open(manual))
    say(tr("The manual opens in your browser"));
  else
    shell_.complain(tr("No browser could be started. The manual is {}", manual.string()));
}

void GameFrame::showHistory(bool statistics) {
  using Page = HistoryDialog::Page;
  history_.start([profile = profile_](const Progress& /*progress*/) { return profile->archive.history(); },
                 [this, page = statistics ? Page::statistics : Page::history](std::vector<HistoryEntry> history) {
                   HistoryDialog dialog(this, std::move(history), profile_, background_, page);
                   if (dialog.ShowModal() != wxID_OK) return;
                   if (const std::optional<HistoryEntry> entry = dialog.chosenMatch()) session_.openFromHistory(*entry);
                 },
                 [this](const Error& error) { shell_.complain(error.what()); });
}

}  // namespace parlor::gui
