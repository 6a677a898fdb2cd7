#pragma once

#include <optional>

#include "gui/game_grid.hpp"
#include "play/adviser.hpp"
#include "play/human_player.hpp"

namespace parlor::gui {

class ControlBar;
class InfoStrip;
class SideNotes;

/// A match in a window: the board, with the players, fields, buttons and notes around it. It embeds in any
/// wx window, and needs nothing of GameFrame.
class GamePanel final : public wxPanel, private MatchObserver, private GameGrid::Listener {
 public:
  /// What the panel leaves to its owner.
  struct Hooks {
    std::function<void(const std::string& text)> status = [](const std::string& /*text*/) {};
    std::function<void(const std::string& text)> problem = [](const std::string& /*text*/) {};
    /// The user wants another game, perhaps with this move made in it.
    std::function<void(std::optional<parlor::Move> firstMove)> playAgain =
        [](std::optional<parlor::Move> /*firstMove*/) {};
  };

  /// `painter` is parlor-painter; hints use `threads`.
  GamePanel(wxWindow* parent, const Path& painter, int threads, Hooks hooks);
  ~GamePanel() override;

  /// Shows `match`, which must live until it is replaced here; or nothing.
  void setMatch(Match* match);
  void setAnimated(bool animated) { animated_ = animated; }
  void setAnalysing(bool analysing);
  void requestHint();
  /// Puts the keyboard's focus where play happens.
  void focusPlay();
  /// Says the match's status again.
  void showStatus();

  GameGrid& grid() const { return *grid_; }

  bool Layout() override;

 private:
  void positionChanged(Change change) override;
  void turnChanged() override;
  void moveRefused(const std::string& reason) override;

  void cellClicked(const std::string& cell, Click click) override;
  void cellPointedAt(const std::string& cell) override;
  void selectionCancelled() override;
  void playAgainClicked() override { hooks_.playAgain(std::nullopt); }

  void buttonPressed(const Button& button);
  void onKey(wxKeyEvent& event);
  HumanPlayer* humanToMove() const;
  HumanPlayer* humanToMoveOrSayWhyNot();
  void showPosition(Animator::Transition transition);
  void showMarks();

  Hooks hooks_;
  int threads_;
  Artist artist_;
  InfoStrip* strip_;
  GameGrid* grid_;
  ControlBar* controls_;
  SideNotes* notes_;

  Match* match_ = nullptr;
  std::optional<Adviser> adviser_;
  Task preview_{guiDispatcher()};
  std::string news_;  // what the computer has just played, or why a click did nothing
  bool animated_ = true;
  bool analysing_ = false;
};

}  // namespace parlor::gui
