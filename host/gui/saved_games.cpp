#include "gui/saved_games.hpp"

#include <wx/clipbrd.h>

#include "storage/save_file.hpp"

namespace parlor::gui {

void SavedGames::addFileItems(wxMenu& menu) {
  const auto hasMatch = [this] { return shell_.session.match() != nullptr; };
  shell_.commands.add(menu, toWx(tr("&Open…")) + "\tCtrl+O", [this] {
    if (const auto file = shell_.chooseFile(shell_.frame, FilePurpose::openSave, file_)) open(*file);
  });
  recent_ = new wxMenu;
  recentItem_ = menu.AppendSubMenu(recent_, toWx(tr("Open &Recent")));
  listRecentFiles();
  shell_.commands.add(
      menu, toWx(tr("&Save")) + "\tCtrl+S", [this] { save(false); }, hasMatch);
  shell_.commands.add(
      menu, toWx(tr("Save &As…")) + "\tCtrl+Shift+S", [this] { save(true); }, hasMatch);
}

void SavedGames::addClipboardItems(wxMenu& menu) {
  shell_.commands.add(
      menu, toWx(tr("&Copy Match")) + "\tCtrl+C", [this] { copy(); },
      [this] { return shell_.session.match() != nullptr; });
  shell_.commands.add(menu, toWx(tr("&Paste Match")) + "\tCtrl+V", [this] { paste(); });
}

void SavedGames::open(const Path& file) {
  try {
    MatchRecord record = readSave(file);
    if (record.id.empty()) record.id = freshMatchId();
    remember(file, record.id);
    shell_.session.openRecord(std::move(record), file.string());
  } catch (const Error& error) {
    shell_.complain(error.what());
  }
}

void SavedGames::save(bool askWhere) {
  const MatchRecord record = shell_.session.match()->record();
  std::optional<Path> file = file_;
  if (askWhere || matchInFile_ != record.id) {
    file = shell_.chooseFile(shell_.frame, FilePurpose::writeSave,
                             file_.parent_path() / (record.game + std::string(saveExtension)));
    if (!file) return;
    // The dialog asked about overwriting this very name, so another is taken only if it is free.
    std::error_code ignored;
    const Path completed = file->string() + std::string(saveExtension);
    if (!file->has_extension() && !std::filesystem::exists(completed, ignored)) file = completed;
  }
  try {
    writeSave(*file, record);
    remember(*file, record.id);
    shell_.say(tr("Saved as {}", file->string()));
  } catch (const Error& error) {
    shell_.complain(tr("The match was not saved: {}", error.what()));
  }
}

void SavedGames::remember(const Path& file, const std::string& matchId) {
  file_ = std::filesystem::absolute(file);
  matchInFile_ = matchId;
  shell_.preferences.addRecentFile(file_);
  listRecentFiles();
}

void SavedGames::listRecentFiles() {
  while (recent_->GetMenuItemCount() > 0) shell_.commands.remove(*recent_, recent_->FindItemByPosition(0));
  for (const Path& file : shell_.preferences.recentFiles())
    shell_.commands.add(*recent_, toLabel(file.filename().string()), [this, file] { open(file); });
  recentItem_->Enable(recent_->GetMenuItemCount() > 0);
}

void SavedGames::copy() const {
  const wxClipboardLocker lock;
  wxTheClipboard->SetData(new wxTextDataObject(wxString::FromUTF8(formatSave(shell_.session.match()->record()))));
  shell_.say(tr("The match was copied as text"));
}

void SavedGames::paste() const {
  wxTextDataObject clipboard;
  if (const wxClipboardLocker lock; !wxTheClipboard->GetData(clipboard))
    return shell_.complain(tr("The clipboard holds no text to paste."));
  const std::string text = fromWx(clipboard.GetText());
  const std::string source = tr("The pasted text could not be opened");
  try {
    // A bare list of moves is taken to be for the game in hand.
    const Match* match = shell_.session.match();
    const bool justMoves = match != nullptr && text.find('{') == std::string::npos && !trimmed(text).empty();
    shell_.session.openRecord(
        justMoves ? MatchRecord{match->game().id, match->record().setup, {}, splitList(text)} : parseSave(text),
        source);
  } catch (const Error& error) {
    shell_.complain(source + ": " + error.what());
  }
}

}  // namespace parlor::gui
