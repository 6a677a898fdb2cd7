#pragma once

#include "catalog/folder_watcher.hpp"
#include "gui/game_panel.hpp"
#include "gui/library.hpp"
#include "gui/notice_bar.hpp"
#include "gui/saved_games.hpp"

namespace parlor::gui {

class Gallery;
class MoveListPanel;

/// The window: menus, toolbar and status bar, around a GamePanel or the gallery.
class GameFrame final : public wxFrame, private SessionObserver, private MatchObserver {
 public:
  /// It shows itself.
  explicit GameFrame(WindowStart start, FileChooser chooseFile = chooseWithDialog);
  ~GameFrame() override;

  /// Opens a saved game, or adds a plugin.
  void fileDropped(const Path& file);

  Match* match() const { return session_.match(); }
  GamePanel& panel() const { return *panel_; }
  const NoticeBar& notice() const { return *notice_; }
  /// Null while they are not shown.
  Gallery* gallery() const { return gallery_; }
  MoveListPanel* moveList() const { return moves_; }

 private:
  // game_frame_menus.cpp
  void makeMenus();
  void showOptions();
  void showHistory(bool statistics);

  void matchReplaced(bool reloaded) override;
  void problemArose(const std::string& problem) override;
  void positionChanged(Change change) override;
  void turnChanged() override;
  void gameFailed(const std::string& how) override;

  void makeStage(int threads);
  void begin(WindowStart& start);
  void startWatching();
  void catalogChanged();
  void pickGame(const std::string& id);
  void newGame(std::optional<parlor::Move> firstMove);
  void showGallery(bool shown);
  void showMoveList(bool shown);
  void say(const std::string& text);
  void complain(const std::string& text, const std::vector<NoticeBar::Offer>& offers = {});
  bool isPlaying() const { return match() != nullptr && gallery_ == nullptr; }

  const Places places_;
  const std::unique_ptr<Catalog> catalog_;
  Database database_;
  Preferences preferences_{database_};
  Session session_;
  Commands commands_{*this};
  Shell shell_;
  SavedGames savedGames_{shell_};
  Library library_;

  wxPanel* client_ = nullptr;
  NoticeBar* notice_ = nullptr;
  wxSizer* stage_ = nullptr;
  GamePanel* panel_ = nullptr;
  Gallery* gallery_ = nullptr;
  MoveListPanel* moves_ = nullptr;
  std::string shownGame_;
  bool noticeIsAboutPosition_ = false;
  std::atomic<bool> catalogNewsPending_ = false;
  wxTimer afterStart_{this};
  std::optional<FolderWatcher> watcher_;
};

}  // namespace parlor::gui
