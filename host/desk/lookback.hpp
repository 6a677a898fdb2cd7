#pragma once

#include "play/match.hpp"
#include "play/move_composer.hpp"

namespace parlor {

/// One person's own cursor in a match, for the move list and a review. It asks the game about earlier positions, and
/// changes nothing.
class Lookback {
 public:
  /// `arrived` is called when the position that was asked for can be shown.
  Lookback(const Match& match, Background& background, std::function<void()> arrived, Task::Failed failed)
      : match_(match),
        arrived_(std::move(arrived)),
        failed_(std::move(failed)),
        loading_(background),
        pause_(background) {}

  /// Goes to the position after `steps` of the line, and after any chance that follows. That may be the present.
  void goTo(std::size_t steps);
  /// The same, and then goes on by itself, a move at a time, until it is back at the present.
  void playFrom(std::size_t steps);
  /// Makes a move from the position that is shown, on a sideline that is no part of the match. Chance is not drawn.
  void tryOut(const CompleteMove& move);
  /// Goes to `ply`, and then makes these steps on a sideline, a move at a time.
  void playOut(std::size_t ply, std::vector<Step> steps);
  /// Returns to the present, without calling `arrived`.
  void end();

  bool isActive() const { return visit_.has_value(); }
  bool isLoading() const { return loading_.isRunning(); }
  bool isOnSideline() const { return visit_ && !visit_->sideline.empty(); }
  /// The moves of the sideline as one, to be made in the match. They must all be one player's.
  CompleteMove sidelineAsMove() const;
  /// Whether it came here by itself.
  bool isPlaying() const { return isPlaying_; }
  /// Where the cursor is, or is going.
  std::size_t destination() const { return isLoading() ? destination_ : ply(); }

  // These are about the position that is shown, which is the match's own unless it is active. On a sideline, the ply
  // is where that branches off.
  std::size_t ply() const { return visit_ ? visit_->ply : match_.ply(); }
  const Snapshot& snapshot() const { return visit_ ? visit_->snapshot : match_.snapshot(); }
  MatchState state() const;

 private:
  struct Visit {
    std::size_t ply;
    Snapshot snapshot;
    std::vector<Step> sideline{};
    std::vector<Move> numbers{};  ///< Of the moves that were tried out.
  };

  void load(std::size_t steps);
  void branch(std::vector<std::string> names, const Sequel& sequel);
  void arrive();
  MatchState stateAt(std::size_t ply) const;

  const Match& match_;
  std::function<void()> arrived_;
  Task::Failed failed_;
  std::optional<Visit> visit_;
  std::size_t destination_ = 0;
  bool isPlaying_ = false;
  std::vector<Step> toPlayOut_;
  Task loading_;
  Task pause_;
};

}  // namespace parlor
