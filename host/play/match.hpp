#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "base/events.hpp"
#include "play/game_player.hpp"
#include "play/loaded_match.hpp"
#include "play/match_events.hpp"

namespace parlor {

/// One match in play: its timeline, the position that this leads to, and the players who take turns. It belongs to
/// one thread and never blocks it. While a change is on its way, Undo and the like wait in line behind it.
class Match {
 public:
  using Players = std::vector<std::unique_ptr<GamePlayer>>;

  /// Stores a state, and calls `proceed` later, when it may be shown. `ending` is empty unless a move has just ended
  /// the game.
  using Keeper = std::function<void(const MatchState& state, const Standings& ending, std::function<void()> proceed)>;

  using PlayerMaker = std::function<std::unique_ptr<GamePlayer>(const Controller&)>;

  /// The terms on which guests take part.
  struct Sharing {
    std::string chanceKey;
    bool allowsAdvice = false;
  };

  /// The match must have a seed. Nothing happens until `start`. Only `reseat` needs `makePlayer`.
  Match(LoadedMatch loaded, Players players, Background& background, PlayerMaker makePlayer = {});
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  [[nodiscard]] Subscription subscribe(Events<MatchEvent>::Listener listener) {
    return events_.subscribe(std::move(listener));
  }
  void start(Keeper keeper = {});

  const RulesClient& rules() const { return rules_; }
  const GameDescriptor& game() const { return rules_.game(); }
  const MatchState& state() const { return state_; }
  const Snapshot& snapshot() const { return snapshot_; }
  /// How many steps have been made.
  std::size_t ply() const { return state_.timeline.cursor; }

  /// The player whose move is awaited, if any.
  GamePlayer* awaited() const { return awaited_; }
  /// How far that player has got, 0 to 1, if it tells.
  double progress() const { return progress_; }
  /// Whether a change is on its way: the game has yet to answer, or it has yet to be stored.
  bool isBusy() const { return busy_; }
  /// Whether a machine is to move but waits for `playOn`, as it does after a step back or a failure.
  bool isPaused() const { return !snapshot_.isOver() && awaited_ == nullptr && !busy_; }

  /// The one way to make a move. It is refused unless `seat` is to move at `ply`, so a late or repeated one does no
  /// harm. After an illegal one, the player is asked again. With a sequel, `move` may be empty.
  void submit(Player seat, std::size_t ply, const std::string& move, Sequel sequel = {});
  void playOn();

  bool canUndo() const { return undoTarget().has_value(); }
  bool canRedo() const { return state_.timeline.hasUndone(); }
  /// Returns to the last turn of a human, or by one move if there is none. It marks the match as assisted.
  void undo();
  void redo();
  /// Goes to the position after `steps` of the line, and after any chance that follows.
  void goTo(std::size_t steps);
  void markAssisted();
  /// One name for each seat.
  void rename(std::vector<std::string> names);
  void reseat(Player seat, Controller controller, std::string name);
  void resign(Player seat);

  /// While it is shared, nobody steps through the match alone: only `undoFor` goes back.
  void share(Sharing sharing);
  void stopSharing() { sharing_.reset(); }
  bool isShared() const { return sharing_.has_value(); }
  bool allowsAdvice() const { return !sharing_ || sharing_->allowsAdvice; }
  /// The step at which the seat last had a choice.
  std::optional<std::size_t> lastTurnOf(Player seat) const;
  void undoFor(Player seat);

 private:
  using Cause = PositionChanged::Cause;

  bool isHumansTurn(std::size_t step) const;
  std::optional<std::size_t> undoTarget() const;
  /// For stepping through the match, which is refused while it is shared.
  void whenAlone(std::function<void()> command);
  void whenIdle(std::function<void()> command);
  void moveCursor(MatchState next, std::size_t steps);
  void change(MatchState next, std::vector<std::string> moves, Cause cause, const Sequel& sequel = {});
  void keepAndShow(MatchState next, Advance advance, Cause cause);
  void carryOn();
  void askForMove();
  void stopAsking();
  void fail(const Error& error);

  RulesClient rules_;
  MatchState state_;
  Snapshot snapshot_;
  Players players_;
  PlayerMaker makePlayer_;
  std::optional<Sharing> sharing_;
  Keeper keeper_;
  Events<MatchEvent> events_;

  GamePlayer* awaited_ = nullptr;
  double progress_ = 0;
  bool started_ = false;
  bool busy_ = false;
  bool machinesWait_ = false;
  std::deque<std::function<void()>> waitingCommands_;
  Task replay_;
  Interest alive_;
};

}  // namespace parlor
