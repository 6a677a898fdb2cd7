#include "gui/notice_bar.hpp"

#include "gui/desktop.hpp"

namespace parlor::gui {

NoticeBar::NoticeBar(wxWindow* parent)
    : wxPanel(parent), label_(new wxStaticText(this, wxID_ANY, {})), buttons_(new wxBoxSizer(wxHORIZONTAL)) {
  Hide();
  SetSizer(new wxBoxSizer(wxHORIZONTAL));
  GetSizer()->Add(label_, wxSizerFlags(1).CentreVertical().Border(wxALL, 12));
  GetSizer()->Add(buttons_, wxSizerFlags().CentreVertical().Border(wxALL, 6));
  paintWith(*this, [](Canvas& canvas, const Rect& box) { canvas.box(box).fill(Theme::gold.faded(0.28)); });
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    if (IsShown() && GetParent()->GetClientSize().x != wrappedAt_) CallAfter([this] { wrap(); });
    event.Skip();
  });
}

void NoticeBar::show(const std::string& text, const std::vector<Offer>& offers) {
  text_ = oneLine(text, 700);
  buttons_->Clear(true);
  std::vector<Offer> all = offers;
  all.push_back({tr("Dismiss"), [] {}});
  for (const Offer& offer : all) {
    buttons_->Add(makeButton(this, offer.label,
                             [this, action = offer.action] {
                               dismiss();
                               action();
                             }),
                  wxSizerFlags().Border(wxRIGHT, 6));
  }
  Show();
  wrap();
  desktop::setAccessibleName(*this, text_, desktop::Role::alert);
  desktop::announce(*this, text_);
}

void NoticeBar::dismiss() {
  if (std::exchange(text_, {}).empty()) return;
  desktop::setAccessibleName(*this, {});
  label_->SetLabel({});
  Hide();
  GetParent()->Layout();
}

void NoticeBar::wrap() {
  wrappedAt_ = GetParent()->GetClientSize().x;
  setWrapped(*label_, text_, wrappedAt_ - buttons_->GetMinSize().x - 40);
  InvalidateBestSize();
  GetParent()->Layout();
  Layout();
}

}  // namespace parlor::gui
