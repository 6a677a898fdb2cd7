#include "gui/frame/saved_games.hpp"

#include <wx/clipbrd.h>

#include "gui/widgets/desktop.hpp"
#include "present/curtain.hpp"
#include "present/presentation.hpp"
#include "storage/save_file.hpp"

namespace parlor::gui {

void SavedGames::addFileItems(wxMenu& menu) {
  const auto hasMatch = [this] { return shell_.session.match() != nullptr; };
  shell_.commands.add(menu, toWx(tr("&Open…")) + "\tCtrl+O", [this] {
    if (const auto file = shell_.chooseFile(shell_.frame, FilePurpose::openSave, lastFolder_ / ""))
      shell_.session.openFile(*file);
  });
  recent_ = new wxMenu;
  recentItem_ = menu.AppendSubMenu(recent_, toWx(tr("Open &Recent")));
  listRecentFiles();
  shell_.commands.add(
      menu, toWx(tr("&Save")) + "\tCtrl+S", [this] { save(); }, hasMatch);
  shell_.commands.add(
      menu, toWx(tr("Save &As…")) + "\tCtrl+Shift+S",
      [this] { saveAs(Autosave::Tracked(shell_.session.autosave().current())); }, hasMatch);
}

void SavedGames::addClipboardItems(wxMenu& menu) {
  shell_.commands.add(
      menu, toWx(tr("&Copy Match")) + "\tCtrl+C", [this] { copy(); },
      [this] { return shell_.session.match() != nullptr; });
  shell_.commands.add(menu, toWx(tr("&Paste Match")) + "\tCtrl+V", [this] { paste(); });
}

void SavedGames::matchOpened() {
  const Autosave::Tracked& match = shell_.session.autosave().current();
  if (match && match->file) remember(match->file->path);
}

void SavedGames::save() {
  const Autosave::Tracked match = shell_.session.autosave().current();
  if (match->file)
    write(match, match->file->path, Saver::Replace::ownFileOnly, [] {});
  else
    saveAs(match);
}

void SavedGames::saveAs(const Autosave::Tracked& match, const std::function<void()>& saved) {
  const Path suggestion = match->file ? match->file->path : withSaveExtension(lastFolder_ / match->latest.game);
  if (const auto file = shell_.chooseFile(shell_.frame, FilePurpose::writeSave, suggestion))
    write(match, withSaveExtension(*file), Saver::Replace::ownFileOnly, saved);
}

void SavedGames::write(const Autosave::Tracked& match, const Path& file, Saver::Replace replace,
                       const std::function<void()>& saved) {
  const auto written = [this, saved](const Saved& outcome) {
    remember(outcome.file);
    shell_.succeeded();
    shell_.say(tr("Saved as {}", outcome.file.string()));
    saved();
  };
  const auto askFirst = [this, match, saved](const WouldReplace& outcome) {
    if (ask(shell_.frame, tr("Replace {}?", outcome.file.filename().string()),
            tr("{} already holds something else, which saving would replace.", outcome.file.string()),
            {tr("Cancel"), tr("Replace")}) == 1)
      write(match, outcome.file, Saver::Replace::anyFile, saved);
  };
  const auto failed = [this](const Error& error) { shell_.complain(tr("The match was not saved: {}", error.what())); };
  saver_.save(match, file, replace, [each = Overloaded{written, askFirst, failed}](const SaveOutcome& outcome) {
    std::visit(each, outcome);
  });
}

void SavedGames::remember(const Path& file) {
  lastFolder_ = file.parent_path();
  shell_.profile->preferences.addRecentFile(file);
  listRecentFiles();
}

void SavedGames::listRecentFiles() {
  while (recent_->GetMenuItemCount() > 0) shell_.commands.remove(*recent_, recent_->FindItemByPosition(0));
  for (const Path& file : shell_.profile->preferences.recentFiles())
    shell_.commands.add(*recent_, toLabel(file.filename().string()), [this, file] { shell_.session.openFile(file); });
  recentItem_->Enable(recent_->GetMenuItemCount() > 0);
}

void SavedGames::copy() const {
  const Match& match = *shell_.session.match();
  const Viewer viewer = Curtain().viewer(humansIn(match.state().setup.seating), match.snapshot());
  const std::string text = viewer.seesAll ? formatSave(shell_.session.autosave().current()->saved())
                                          : joined(present(match, {viewer}).history.moves());
  const wxClipboardLocker lock;
  wxTheClipboard->SetData(new wxTextDataObject(wxString::FromUTF8(text)));
  shell_.say(viewer.seesAll ? tr("The match was copied as text")
                            : tr("The moves were copied, without the secrets. Save keeps the whole match"));
}

void SavedGames::paste() const {
  desktop::readClipboard(shell_.frame, [this](const std::optional<std::string>& text) {
    if (text)
      shell_.session.openText(*text);
    else
      shell_.complain(tr("The clipboard holds no text to paste."));
  });
}

}  // namespace parlor::gui
