#pragma once

#include <optional>
#include <vector>

#include "play/game_player.hpp"

namespace parlor {

/// Turns clicks into moves.
class HumanPlayer final : public GamePlayer {
 public:
  using GamePlayer::GamePlayer;

  std::string description() const override;
  bool isLocalHuman() const override { return true; }
  void requestMove(Turn turn) override { turn_ = std::move(turn); }
  void stop() override;

  /// Adds a cell to the selection, and makes the move if that completes one. If it leads nowhere, says why.
  /// `choice` is the label of the view's selected Choice.
  void selectCell(const std::string& cell, Click click = Click::primary, const std::string& choice = {});
  void pressButton(const Button& button);
  void clearSelection() { selection_.clear(); }

  /// The cells picked so far, for a move of several clicks.
  const std::vector<std::string>& selection() const { return selection_; }
  /// The cells that would carry the selection on.
  std::vector<std::string> targets(const std::string& choice) const;
  /// The move that a primary click on `cell` would complete, if any.
  const NamedMove* moveAt(const std::string& cell, const std::string& choice) const;
  /// Whether a primary click on `cell` would begin a move of several clicks.
  bool canPickUp(const std::string& cell, const std::string& choice) const;

 private:
  const Input* findInput(const std::vector<std::string>& path, Click click, const std::string& choice) const;
  std::string whyNot(const std::string& cell, Click click) const;
  void play(Move move, const std::string& refusal);

  std::optional<Turn> turn_;
  std::vector<std::string> selection_;
};

}  // namespace parlor
