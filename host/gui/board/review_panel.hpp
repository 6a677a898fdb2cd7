#pragma once

#include <wx/scrolwin.h>

#include "desk/review_screen.hpp"
#include "gui/widgets/toolkit.hpp"

namespace parlor::gui {

/// The coach's review of a finished match: a chart of the chances, each player's slips, and one turn in detail.
class ReviewPanel final : public wxScrolledWindow {
 public:
  struct Hooks {
    std::function<void(std::size_t ply)> lookAt;
    std::function<void()> toggleCoach;
    std::function<void(CoachRequest)> ask;
    std::function<void()> close;
  };

  static constexpr int usualWidth = 292;

  ReviewPanel(wxWindow* parent, ReviewScreen shown, Hooks hooks);

  void show(ReviewScreen shown);

 private:
  void makeControls();
  void layOut();
  void select(std::optional<std::size_t> index) const;
  void onChartKey(wxKeyEvent& event);

  ReviewScreen shown_;
  Hooks hooks_;

  wxWindow* chart_ = nullptr;
  wxStaticText* chartTitle_ = nullptr;
  wxStaticText* moveTitle_ = nullptr;
  wxStaticText* move_ = nullptr;
  wxStaticText* summary_ = nullptr;
  wxButton* stop_ = nullptr;
  std::array<wxButton*, 2> coachButtons_{};
  std::array<wxButton*, 2> slipButtons_{};
};

}  // namespace parlor::gui
