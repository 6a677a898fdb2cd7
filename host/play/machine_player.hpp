#pragma once

#include <chrono>

#include "catalog/referee.hpp"
#include "play/game_player.hpp"

namespace parlor {

struct MachinePolicy {
  int threads = 1;
  /// It never answers sooner, so that the eye can follow one move before the next.
  std::chrono::milliseconds pace{350};

  /// The pace, stretched to let the view's own movements end, within reason. A pace of 0 never waits.
  std::chrono::milliseconds pauseAfter(const View& view) const;
};

/// Thinks in the game's runner, off the match's thread.
class MachinePlayer final : public GamePlayer {
 public:
  MachinePlayer(Seat seat, Level level, Referee referee, MachinePolicy policy, Dispatcher dispatcher);

  std::string description() const override;
  void requestMove(Turn turn) override;
  void stop() override { thinking_.cancel(); }

 private:
  Level level_;
  Referee referee_;
  MachinePolicy policy_;
  Task thinking_;
};

}  // namespace parlor
