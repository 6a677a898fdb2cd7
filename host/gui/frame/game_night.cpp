#include "gui/frame/game_night.hpp"

#include "gui/dialogs/table_dialog.hpp"

namespace parlor::gui {

GameNight::~GameNight() { closeDialog(); }

void GameNight::invite(bool fixedDice) {
  if (!open_) {
    std::optional<guests::TableRecord> last = guests::lastTable(shell_.profile->preferences);
    const Autosave::Tracked& match = shell_.session.autosave().current();
    if (last && (!match || match->identity.id != last->match)) last.reset();
    if (!open(last, fixedDice)) return;
  }
  if (dialog_ == nullptr) dialog_ = new TableDialog(&shell_.frame, open_->table(), open_->url(), [this] { close(); });
  dialog_->Show();
  dialog_->Raise();
}

void GameNight::reopenAfterCrash() {
  const std::optional<guests::TableRecord> last = guests::lastTable(shell_.profile->preferences);
  if (last && last->isOpenInWindow) open(last, false);
}

bool GameNight::open(const std::optional<guests::TableRecord>& last, bool fixedDice) {
  try {
    open_ = std::make_unique<guests::OpenTable>(shell_.session, *shell_.profile, shell_.background,
                                                guests::OpenTable::Plan{address_, last, true, fixedDice});
  } catch (const Error& error) {
    shell_.complain(tr("Friends cannot be invited: {}", error.what()));
    return false;
  }
  subscription_ = open_->table().subscribe([this](const guests::TableEvent& event) { handle(event); });
  shell_.succeeded();
  shell_.commands.updateEnabled();
  return true;
}

void GameNight::close() {
  if (!open_) return;
  closeDialog();
  subscription_.reset();  // The guests' leaving is an event too.
  isAsked_ = false;
  std::exchange(open_, nullptr)->closeForGood();
  notice_.dismiss(NoticeBar::Topic::table);
  shell_.commands.updateEnabled();
  shell_.say(tr("The table is closed, and its link works no more"));
}

void GameNight::closeDialog() {
  if (dialog_ == nullptr) return;
  dialog_->detach();
  dialog_->Hide();
  std::exchange(dialog_, nullptr)->Destroy();
}

std::optional<Player> GameNight::ownSeat() const {
  const std::vector<Player> seats = open_ ? table()->seatsAtWindow() : std::vector<Player>();
  if (seats.empty()) return std::nullopt;
  const Player mover = table()->match()->snapshot().toMove;
  return std::ranges::count(seats, mover) > 0 ? mover : seats[0];
}

void GameNight::askToUndo() {
  attempt([this] {
    table()->askToUndo(ownSeat().value());
    if (table()->undoRequest()) shell_.say(tr("Asking the others…"));
  });
}

void GameNight::resign() {
  if (ask(shell_.frame, tr("Resign this game?"), tr("The others will be told."), {tr("Play On"), tr("Resign")}) == 1 &&
      ownSeat())
    attempt([this] { table()->resign(ownSeat().value()); });
}

void GameNight::handle(const guests::TableEvent& event) {
  if (const auto* said = std::get_if<guests::Said>(&event)) {
    const auto& [name, text] = said->line;
    if (name.empty() || isAsked_ || (dialog_ != nullptr && dialog_->IsShown()))
      return shell_.say(name.empty() ? text : name + ": " + text);
    notice_.show(NoticeBar::Topic::table, name + ": " + text, {{tr("Reply"), [this] { invite(); }}});
    return shell_.say(name + ": " + text);
  }
  const std::optional<guests::UndoRequest>& request = table()->undoRequest();
  const auto isUndecided = [&](Player seat) { return request->undecided.contains(seat); };
  const bool isAsked = request && std::ranges::any_of(table()->seatsAtWindow(), isUndecided);
  if (std::exchange(isAsked_, isAsked) == isAsked) return;
  if (!isAsked) return notice_.dismiss(NoticeBar::Topic::table);
  const auto answer = [this](bool agrees) {
    for (const Player seat : open_ ? table()->seatsAtWindow() : std::vector<Player>())
      table()->answerUndo(seat, agrees);
  };
  const std::string question = tr("{} would like to take back a move", table()->nameAt(request->asker));
  notice_.show(NoticeBar::Topic::table, question,
               {{tr("Allow"), [answer] { answer(true); }}, {tr("Refuse"), [answer] { answer(false); }}});
  shell_.say(question);
}

void GameNight::attempt(const std::function<void()>& action) const {
  try {
    action();
  } catch (const Error& refusal) {
    shell_.say(refusal.what());
  }
}

}  // namespace parlor::gui
