#pragma once

#include <memory>
#include <vector>

#include "play/game_player.hpp"
#include "play/opening.hpp"

namespace parlor {

class MatchObserver {
 public:
  enum class Change {
    moved,     ///< A player made a move.
    redone,    ///< It stepped forwards along moves that were made before.
    wentBack,  ///< It stepped backwards.
  };

  virtual void positionChanged(Change /*change*/) {}
  /// The position is the same, but whose move is awaited, or how far they have got, may not be.
  virtual void turnChanged() {}
  virtual void moveRefused(const std::string& /*reason*/) {}
  /// The game failed twice at the same thing. The match is as it was before.
  virtual void gameFailed(const std::string& /*how*/) {}

 protected:
  ~MatchObserver() = default;
};

/// One match in play: its record, the position that this leads to, and the players who take turns.
/// It belongs to one thread, and never blocks that for more than a moment.
class Match {
 public:
  using Players = std::vector<std::unique_ptr<GamePlayer>>;

  /// The opening must have a seed. Nothing happens until `start`.
  Match(Opening opening, Players players, Dispatcher dispatcher);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  /// Observers hear in the order in which they were added.
  void addObserver(MatchObserver& observer) { observers_.push_back(&observer); }
  void removeObserver(MatchObserver& observer) { std::erase(observers_, &observer); }
  void start() { askForMove(); }

  const Referee& referee() const { return referee_; }
  const GameInfo& game() const { return referee_.game(); }
  const MatchRecord& record() const { return record_; }
  const Position& position() const { return position_; }
  /// Its view is dressed: see presentation.hpp.
  const Snapshot& snapshot() const { return snapshot_; }
  const std::vector<Step>& line() const { return line_; }
  /// How many steps of the line have been made.
  std::size_t cursor() const { return record_.moves.size(); }
  const Players& players() const { return players_; }
  std::string status() const;
  /// "O played b2", with every move of the last turn; nothing if the person at this window made it.
  std::string news() const;

  /// The player whose move is awaited, if any.
  GamePlayer* awaited() const { return awaited_; }
  /// How far that player has got, 0 to 1, if it tells.
  double progress() const { return progress_; }
  /// Whether the game has yet to answer a move or a step.
  bool isBusy() const { return replay_.isRunning(); }
  /// Whether a machine is to move but waits for `playOn`, as it does after a step back or a failure.
  bool isPaused() const { return !snapshot_.result && awaited_ == nullptr && !isBusy(); }

  /// Makes a move for whoever is to move. An illegal one changes nothing, and they are asked again.
  void play(const std::string& move);
  void playOn();

  bool canUndo() const { return undoTarget().has_value(); }
  bool canRedo() const { return cursor() < line_.size(); }
  /// Returns to the last turn of a human, or by one move if there is none. It marks the match as assisted.
  void undo();
  void redo();
  /// Goes to the position after `steps` of the line, and after any chance that follows.
  void goTo(std::size_t steps);

  void markAssisted();
  /// From here on it is stored as another match.
  void takeNewId() { record_.id = freshMatchId(); }

 private:
  using Change = MatchObserver::Change;

  bool isHumansTurn(std::size_t step) const;
  std::optional<std::size_t> undoTarget() const;
  void replay(std::vector<std::string> moves, Change change);
  void arrive(Snapshot snapshot, Change change);
  void askForMove(bool evenWithMovesAhead = false);
  void stopAsking();
  void fail(const Trouble& trouble);

  template <class... Parameters, class... Arguments>
  void tell(void (MatchObserver::*event)(Parameters...), const Arguments&... arguments) {
    for (MatchObserver* observer : observers_) (observer->*event)(arguments...);
  }

  Referee referee_;
  MatchRecord record_;
  Position position_;
  Snapshot snapshot_;
  std::vector<Step> line_;
  Players players_;
  std::vector<MatchObserver*> observers_;
  GamePlayer* awaited_ = nullptr;
  double progress_ = 0;
  Task replay_;
};

}  // namespace parlor
