#pragma once

#include "gui/shell.hpp"

namespace parlor::gui {

/// Saving, opening, copying and pasting matches.
class SavedGames {
 public:
  explicit SavedGames(Shell& shell) : shell_(shell) {}

  void addFileItems(wxMenu& menu);
  void addClipboardItems(wxMenu& menu);

  void open(const Path& file);

 private:
  void save(bool askWhere);
  void remember(const Path& file, const std::string& matchId);
  void listRecentFiles();
  void copy() const;
  void paste() const;

  Shell& shell_;
  wxMenu* recent_ = nullptr;
  wxMenuItem* recentItem_ = nullptr;
  Path file_;
  std::string matchInFile_;
};

}  // namespace parlor::gui
