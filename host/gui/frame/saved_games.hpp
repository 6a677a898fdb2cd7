#pragma once

#include "app/saver.hpp"
#include "gui/frame/shell.hpp"

namespace parlor::gui {

/// Saving, opening, copying and pasting matches.
class SavedGames {
 public:
  explicit SavedGames(Shell& shell) : shell_(shell), saver_(shell.background) {}

  void addFileItems(wxMenu& menu);
  void addClipboardItems(wxMenu& menu);

  /// Call it when another match has been opened, perhaps from a file.
  void matchOpened();

  /// Asks where to save `match`, and calls `saved` if it is written.
  void saveAs(
      const Autosave::Tracked& match, const std::function<void()>& saved = [] {});

 private:
  void save();
  void write(const Autosave::Tracked& match, const Path& file, Saver::Replace replace,
             const std::function<void()>& saved);
  void remember(const Path& file);
  void listRecentFiles();
  void copy() const;
  void paste() const;

  Shell& shell_;
  Saver saver_;
  wxMenu* recent_ = nullptr;
  wxMenuItem* recentItem_ = nullptr;
  Path lastFolder_;
};

}  // namespace parlor::gui
