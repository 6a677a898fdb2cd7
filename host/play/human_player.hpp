#pragma once

#include <optional>

#include "play/game_player.hpp"

namespace parlor {

/// A person, at the window or on a page. It holds the turn until their Desk has made a move of their clicks.
class HumanPlayer final : public GamePlayer {
 public:
  /// `pause` is how long a position is shown before a move that leaves no choice is made for the player.
  HumanPlayer(Background& background, std::function<std::chrono::milliseconds(const View&)> pause)
      : pause_(std::move(pause)), automatic_(background) {}

  bool isPerson() const override { return true; }

  void requestMove(Turn turn) override {
    const Snapshot& snapshot = *turn.snapshot;
    if ((snapshot.automatic || turn.isFormality) && turn.mayGoOn)
      automatic_.startTimer(atPace(turn.pace, pause_(snapshot.view)),
                            [this, move = snapshot.legalMoves[0].name] { play(move); });
    turn_ = std::move(turn);
  }

  void stop() override {
    turn_.reset();
    automatic_.cancel();
  }

  /// Does nothing unless it is this player's turn.
  void play(const std::string& move, const Sequel& sequel = {}) {
    if (const std::optional<Turn> turn = std::exchange(turn_, std::nullopt)) turn->play(move, sequel);
  }

 private:
  std::function<std::chrono::milliseconds(const View&)> pause_;
  std::optional<Turn> turn_;
  Task automatic_;
};

}  // namespace parlor
