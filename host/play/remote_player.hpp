#pragma once

#include "play/human_player.hpp"

namespace parlor {

/// A guest. Like a person at the window, it holds the turn until their clicks have made a move.
class RemotePlayer final : public HumanPlayer {
 public:
  using HumanPlayer::HumanPlayer;

  bool isLocalHuman() const override { return false; }
};

}  // namespace parlor
