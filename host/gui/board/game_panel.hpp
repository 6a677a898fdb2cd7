#pragma once

#include <deque>
#include <optional>

#include "gui/board/game_grid.hpp"
#include "gui/widgets/speech.hpp"
#include "model/review.hpp"
#include "play/adviser.hpp"
#include "play/human_player.hpp"
#include "play/move_composer.hpp"
#include "present/presentation.hpp"
#include "present/series.hpp"

namespace parlor::gui {

class ControlBar;
class InfoStrip;
class MoveListPanel;
class ReviewPanel;
class SideNotes;

/// A match in a window: the board, with the players, fields, buttons, notes and moves around it. It hands its
/// widgets a Presentation, and turns their clicks into moves. It embeds in any wx window, and needs nothing of
/// GameFrame.
class GamePanel final : public wxPanel, private GameGrid::Listener {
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
  GamePanel(wxWindow* parent, Background& background, const Path& painter, int threads, Hooks hooks);
  ~GamePanel() override;

  /// Shows `match`, which must live until it is replaced here; or nothing.
  void setMatch(Match* match);
  void setAnimated(bool animated) { animated_ = animated; }
  void setAudible(bool audible) { audible_ = audible; }
  void setAnalysing(bool analysing);
  /// Shows the board as the player opposite sees it.
  void setFlipped(bool flipped);
  void showMoveList(bool shown);
  void requestHint();
  bool canReview() const;
  void startReview();
  /// Puts the keyboard's focus where play happens.
  void focusPlay();
  /// Gives the match's status to the hook again.
  void showStatus();

  Speech& speech() { return speech_; }
  GameGrid& grid() const { return *grid_; }
  /// Null unless it is turned on.
  MoveListPanel* moveList() const { return moves_; }

  /// Null unless a review is open.
  ReviewPanel* review() const { return review_; }

  bool Layout() override;

 private:
  // game_panel.cpp: what is shown and said.
  void handle(const MatchEvent& event);
  void showPosition(Animator::Transition transition);
  void showWait();
  void showMarks();
  void showAdvice(const AdviceRequest& request);
  void showRatings(const MoveComposer& moves);
  void tell(const std::string& news);
  void refuse(const std::string& reason);
  void speak(const std::string& text);

  // game_panel_review.cpp: the ending.
  void showBanner(bool flourish);
  void followInReview();
  void tryAgain(const Judgement& move);
  /// Back to the end of the match.
  void closeReview();
  void removeReview();

  // game_panel_input.cpp: what the user does.
  void cellClicked(const std::string& cell, Click click) override;
  void cellPointedAt(const std::string& cell) override;
  bool swiped(const std::string& way) override { return keyTyped(way); }
  void selectionCancelled() override;
  void takeScreen();
  void buttonPressed(const Button& pressed);
  bool keyTyped(const std::string& key);
  void onKey(wxKeyEvent& event);
  void whenIdle(std::function<void()> input);
  void takeWaitingInput();
  void act(const Composed& composed);
  void select(Selection selection);
  void setQuestion(Question question);
  MoveComposer composer() const;
  HumanPlayer* humanToMove() const;
  bool isHumansTurnOrSayWhyNot();
  std::optional<Player> awaitedAtScreen() const { return screen_.awaited(match_->state(), match_->snapshot()); }
  std::vector<std::string> playerNames() const {
    return namesOf(sidesOf(match_->game(), match_->state().setup.seating));
  }
  Player you() const { return onlyHumanIn(match_->state().setup.seating); }
  Viewer viewer() const { return screen_.viewer(match_->state(), match_->snapshot()); }

  Hooks hooks_;
  Background& background_;
  int threads_;
  Artist artist_;
  Speech speech_{*this};
  InfoStrip* strip_;
  GameGrid* grid_;
  ControlBar* controls_;
  SideNotes* notes_;
  MoveListPanel* moves_ = nullptr;
  ReviewPanel* review_ = nullptr;
  wxSizer* column_;

  Match* match_ = nullptr;
  std::optional<Adviser> adviser_;
  Subscription subscription_;
  SharedScreen screen_;
  Presentation shown_;
  Series series_;
  std::string remark_;  // of the computer, on the move that it is making
  Selection selection_;
  std::vector<Button> answers_;  // in place of the game's buttons, while the player is asked which move they mean
  std::string news_;             // what the others have just played, or what is picked
  std::deque<std::function<void()>> waitingInput_;
  Task preview_{background_};
  wxTimer slowAnswer_;
  bool animated_ = true;
  bool audible_ = false;
  bool flipped_ = false;
  bool analysing_ = false;
};

}  // namespace parlor::gui
