#pragma once

#include <vector>

#include "gui/toolkit.hpp"

namespace parlor::gui {

/// Tells of a problem at the top of the window, without getting in the way of play.
class NoticeBar final : public wxPanel {
 public:
  struct Offer {
    std::string label;
    std::function<void()> action;
  };

  explicit NoticeBar(wxWindow* parent);

  void show(const std::string& text, const std::vector<Offer>& offers = {});
  void dismiss();

  /// Empty while it is hidden.
  const std::string& text() const { return text_; }

 private:
  void wrap();

  std::string text_;
  wxStaticText* label_;
  wxSizer* buttons_;
  int wrappedAt_ = 0;
};

}  // namespace parlor::gui
