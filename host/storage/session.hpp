#pragma once

#include <memory>

#include "catalog/catalog.hpp"
#include "core/places.hpp"
#include "play/seating.hpp"
#include "storage/archive.hpp"
#include "storage/preferences.hpp"

namespace parlor {

/// What the command line hands to the window.
struct WindowStart {
  Places places;
  std::unique_ptr<Catalog> catalog;
  MachinePolicy machines;
  std::optional<Referee> game{};     ///< A game to resume or begin,
  std::optional<Opening> opening{};  ///< or the very match to show. With neither, the last match resumes.
};

class SessionObserver {
 public:
  /// The old match, if there was one, lives until this returns. If it was just `reloaded` on new code,
  /// the user did not ask for this.
  virtual void matchReplaced(bool reloaded) = 0;
  /// Something that was asked for could not be done. Whatever match was open still is.
  virtual void problemArose(const std::string& problem) = 0;

 protected:
  ~SessionObserver() = default;
};

/// Which match is open. It stores every change before anyone else hears of it, keeps a match for each game,
/// and moves the match on to new code when its plugin is replaced.
class Session final : private MatchObserver {
 public:
  Session(Catalog& catalog, Database& database, MachinePolicy machines, Dispatcher dispatcher,
          SessionObserver& observer);

  Match* match() const { return match_.get(); }
  bool isOpening() const { return opening_.isRunning(); }

  /// False if there is no last match.
  bool resumeLast();
  /// Opens the game's unfinished match, or begins one like its last.
  void pickGame(const std::string& id, const std::optional<Referee>& loaded = {});
  /// Begins another match of the open game. With `firstMove`, that is made at once.
  void newGame(const Setup& setup, std::optional<Move> firstMove = {});
  /// Opens a match from a file or the clipboard. `source` names it in messages.
  void openRecord(MatchRecord record, const std::string& source);
  void adopt(Opening opening);
  void openFromHistory(const std::string& id);
  /// Closes the match. It stays stored.
  void leave();

  /// Undoes a move, or if there is none, the New Game that began this match.
  void undo();
  bool canUndo() const;

  /// Call it when the catalog has changed.
  void followPlugin();

  std::vector<HistoryEntry> history() const { return archive_.history(); }

 private:
  struct Loaded {
    Opening opening;
    FileStamp stamp;
    std::string problem;  ///< Why this is not the match that was asked for.
  };

  struct Plan {
    MatchRecord record;
    std::string failure;  ///< What to say first if it cannot be opened.
    bool orBeginAnew = false;
    std::optional<Referee> referee{};
    std::function<void()> then{};
    bool reloads = false;
  };

  void positionChanged(Change change) override;
  void turnChanged() override;

  std::optional<StoredMatch> currentMatchOf(const std::string& game);
  void resume(StoredMatch stored, const std::optional<Referee>& loaded);
  MatchRecord withUnusedId(MatchRecord record);
  void open(const Plan& plan);
  void install(Loaded loaded, bool reloaded = false);
  void store(bool justMoved);

  Catalog& catalog_;
  Archive archive_;
  Preferences preferences_;
  MachinePolicy machines_;
  Dispatcher dispatcher_;
  SessionObserver& observer_;

  std::unique_ptr<Match> match_;
  FileStamp pluginStamp_{};  // of the code that the match runs on
  FileStamp triedStamp_{};   // of the last code that it was offered
  bool storedAsAssisted_ = false;
  std::vector<std::string> finishedLine_;  // of a match that was over when it was opened
  std::vector<MatchRecord> beforeNewGame_;
  Task opening_;
};

}  // namespace parlor
