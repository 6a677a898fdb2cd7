#pragma once

#include <chrono>

#include "play/game_player.hpp"
#include "rules/rules_client.hpp"

namespace parlor {

struct MachinePolicy {
  int threads = 1;
  /// It never answers sooner, so that the eye can follow one move before the next.
  std::chrono::milliseconds pace{350};

  /// The pace, stretched to let the view's own movements end, within reason. A pace of 0 never waits.
  std::chrono::milliseconds pauseAfter(const View& view) const;
};

/// The computer. It thinks in the game's runner, off the match's thread.
class MachinePlayer final : public GamePlayer {
 public:
  MachinePlayer(Level level, RulesClient rules, MachinePolicy policy, Background& background)
      : level_(level), rules_(std::move(rules)), policy_(policy), thinking_(background) {}

  void requestMove(Turn turn) override;
  void stop() override { thinking_.cancel(); }

 private:
  Level level_;
  RulesClient rules_;
  MachinePolicy policy_;
  Task thinking_;
};

}  // namespace parlor
