#pragma once

#include <wx/scrolwin.h>

#include "gui/widgets/toolkit.hpp"
#include "play/reviewer.hpp"

namespace parlor::gui {

/// The coach's review of a finished match: a chart of the chances, each player's slips, and one move in detail.
class ReviewPanel final : public wxScrolledWindow {
 public:
  struct Hooks {
    /// Another move is selected, or the selected one has been judged.
    std::function<void(const Judgement& move)> selected;
    std::function<void(const Judgement& move)> tryAgain;
    std::function<void()> close;
    std::function<void(const std::string& text)> speak;
  };

  struct Players {
    std::vector<std::string> names;
    std::vector<Player> here;  ///< The people at this window.
    bool mayTryAgain = false;
  };

  static constexpr int usualWidth = 292;

  ReviewPanel(wxWindow* parent, const RulesClient& rules, const MatchState& match, Players players, int threads,
              Background& background, Hooks hooks);

  const Reviewer& reviewer() const { return reviewer_; }
  /// Null if none is.
  const Judgement* selectedMove() const { return selected_ ? &reviewer_.review().moves[*selected_] : nullptr; }
  /// Selects the move that is made at `ply`, without telling the hook.
  void follow(std::size_t ply);

 private:
  void makeControls();
  void reviewChanged();
  void select(std::size_t index);
  void selectSlip(int direction);
  void onChartKey(wxKeyEvent& event);
  void show();
  std::string progressText() const;
  std::string summaryText() const;
  std::string moveText() const;
  Player chartedSeat() const { return players_.here.empty() ? 0 : players_.here.front(); }
  Player you() const { return players_.here.size() == 1 ? players_.here.front() : nobody; }

  Players players_;
  Hooks hooks_;
  Reviewer reviewer_;
  std::optional<std::size_t> selected_;
  bool isSelectedJudged_ = false;

  wxWindow* chart_ = nullptr;
  wxStaticText* progress_ = nullptr;
  wxStaticText* moveTitle_ = nullptr;
  wxStaticText* move_ = nullptr;
  wxStaticText* summary_ = nullptr;
  wxButton* stop_ = nullptr;
  wxButton* tryAgain_ = nullptr;
  std::array<wxButton*, 2> slipButtons_{};
};

}  // namespace parlor::gui
