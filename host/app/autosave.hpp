#pragma once

#include <deque>
#include <future>

#include "app/profile.hpp"
#include "app/store_match.hpp"
#include "base/task.hpp"

namespace parlor {

/// A match that is or was open in this window, with all that says where it belongs.
struct TrackedMatch {
  Identity identity;
  MatchState latest;  ///< Whether or not it has been stored.
  std::optional<OwnFile> file{};
  int number = 0;  ///< It tells this match from the others of its session, and stays when the match branches.

  SavedMatch saved() const { return latest.saved(identity.id); }
  /// Whether it has moves that are neither in the database nor in its file.
  bool hasUnsavedMoves() const {
    const Line& line = latest.timeline.line;
    return !line.empty() && !(identity.stored && identity.stored->timeline.line.startsWith(line)) &&
           !(file && file->line.startsWith(line));
  }
};

/// Stores every change to the open match, in order and in the background. It alone changes a match's identity. What
/// cannot be stored is kept, and tried again until it can. It belongs to one thread, which only its end blocks.
class Autosave {
 public:
  using Tracked = std::shared_ptr<TrackedMatch>;

  /// `warn` is told why changes are not being stored, and is told nothing (an empty text) once they are again.
  Autosave(std::shared_ptr<Profile> profile, Background& background, std::function<void(const std::string&)> warn);
  ~Autosave();

  /// Closes the open match, if it is another, and stores this one from now on.
  void open(Tracked match);
  /// Closes the open match, which stays the one to resume.
  void close() { close(MatchChange::Kind::close); }
  /// Closes the open match, and has the next launch resume none.
  void leave() { close(MatchChange::Kind::leave); }
  const Tracked& current() const { return current_; }

  /// A Match::Keeper. It calls `proceed` when the state is stored, or as soon as that has failed or stalled.
  void keep(const MatchState& state, const Standings& ending, std::function<void()> proceed);
  /// For when the database may have lost the open match.
  void storeAgain();

  /// The matches with changes that are yet to be stored, oldest first.
  std::vector<Tracked> unstored() const;
  bool isWriting() const { return writing_.valid(); }
  /// Tries now to store all of them, and then says whether that worked.
  void flush(std::function<void(bool stored)> done);

 private:
  struct Write {
    Tracked match;
    MatchChange change;
  };
  using Outcome = std::variant<Identity, Error>;

  static Outcome perform(Profile& profile, const Identity& identity, const MatchChange& change);
  void close(MatchChange::Kind kind);
  void add(MatchChange change);
  void writeNext();
  void finishWrite();
  void setWarning(const std::string& warning);
  void releaseWaiting();

  const std::shared_ptr<Profile> profile_;
  Background& background_;
  const std::function<void(const std::string&)> warn_;

  Tracked current_;
  std::deque<Write> queue_;
  std::future<Outcome> writing_;  // the front of the queue
  std::vector<std::function<void()>> waitingToShow_;
  std::vector<std::function<void(bool)>> waitingForFlush_;
  std::string warning_;
  std::chrono::milliseconds retryDelay_{};
  Task stallTimer_{background_};
  Task retryTimer_{background_};
  Interest alive_;
};

}  // namespace parlor
