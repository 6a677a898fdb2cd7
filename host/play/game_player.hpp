#pragma once

#include <functional>
#include <string>

#include "core/position.hpp"
#include "play/task.hpp"

namespace parlor {

/// A request for a move, with the ways to answer it. They are called on the match's thread.
struct Turn {
  const Position* position;  ///< This and the snapshot stay valid until the player is stopped.
  const Snapshot* snapshot;
  std::uint64_t searchSeed;
  std::function<void(std::string move)> play;
  std::function<void(const std::string& reason)> refuse;  ///< Tells the user; the turn goes on.
  Task::Failed fail;
  std::function<void(double done)> progress;
};

/// Whoever sits in a seat. A match asks it for a move, asks again after an invalid one, and may stop it at
/// any moment. It knows nothing of the window.
class GamePlayer {
 public:
  explicit GamePlayer(Seat seat) : seat_(std::move(seat)) {}
  GamePlayer(const GamePlayer&) = delete;
  GamePlayer& operator=(const GamePlayer&) = delete;
  virtual ~GamePlayer() = default;

  const std::string& name() const { return seat_.name; }
  const Look& icon() const { return seat_.look; }

  /// What kind of player it is, in a word or two.
  virtual std::string description() const = 0;

  /// Whether it is the person at this window, whose turns Undo returns to.
  virtual bool isLocalHuman() const { return false; }

  /// Must return at once, and answer later.
  virtual void requestMove(Turn turn) = 0;

  /// After this, the turn is not answered.
  virtual void stop() = 0;

 private:
  Seat seat_;
};

}  // namespace parlor
