#pragma once

#include <optional>

#include "play/game_player.hpp"

namespace parlor {

/// A person at this window. It holds the turn until a MoveComposer has made a move of their clicks.
class HumanPlayer final : public GamePlayer {
 public:
  bool isLocalHuman() const override { return true; }
  void requestMove(Turn turn) override { turn_ = std::move(turn); }
  void stop() override { turn_.reset(); }

  /// Does nothing unless it is this player's turn.
  void play(const std::string& move) {
    if (const std::optional<Turn> turn = std::exchange(turn_, std::nullopt)) turn->play(move);
  }

 private:
  std::optional<Turn> turn_;
};

}  // namespace parlor
