#include "gui/board/message_places.hpp"

#include "gui/widgets/desktop.hpp"

namespace parlor::gui {
namespace {

constexpr double bannerGap = 5;
constexpr double bannerPadding = 22;
constexpr int buttonGap = 8;

}  // namespace

void MessagePlaces::change(std::string& message, const std::string& text) {
  if (std::exchange(message, oneLine(text)) != message) window_.Refresh();
}

void MessagePlaces::showCallOut(const inspect::CallOut& call, bool flourish) {
  if (flourish && call.isBig && oneLine(call.text) != messages_.callOut.text) callOutCame_ = frameTime();
  messages_.callOut.isBig = call.isBig;
  change(messages_.callOut.text, call.text);
}

void MessagePlaces::showBanner(const Banner& banner) {
  change(messages_.banner, banner.text);
  change(messages_.subtitle, banner.subtitle);
  messages_.celebrates = banner.celebrates;
  if (banner.flourish && banner.celebrates) bannerCame_ = frameTime();
  const bool isSame = std::ranges::equal(banner.offers, offers_, {}, &Offer::label, &Offer::label);
  offers_ = banner.offers;
  if (isSame) return;
  for (wxButton* button : std::exchange(buttons_, {})) {
    if (button->HasFocus()) window_.SetFocus();
    button->Destroy();
  }
  for (const Offer& offer : offers_) {
    // By its label, since the banner may have changed by the time that the click is taken.
    buttons_.push_back(makeButton(&window_, offer.label, [this, label = offer.label] {
      if (const auto found = std::ranges::find(offers_, label, &Offer::label); found != offers_.end())
        Offer(*found).action();
    }));
  }
  if (!buttons_.empty()) desktop::suggest(*buttons_.back());
}

bool MessagePlaces::focusBanner() {
  if (!buttons_.empty()) buttons_.back()->SetFocus();
  return !buttons_.empty();
}

double MessagePlaces::lineHeight() const { return fit_.isCompact ? 22 : std::round(34 * fit_.zoom); }

double MessagePlaces::bannerHeight() const { return std::round(50 * fit_.zoom); }

Rect MessagePlaces::roomForBoard() const {
  const wxSize size = window_.GetClientSize();
  const double margin = fit_.isCompact ? 4 : 14;
  // In a low window the board needs the room more, and the banner will lie over its edge.
  const double usual = !fit_.isCompact ? bannerHeight() + bannerGap : fit_.hasControls ? lineHeight() + 1 : 34;
  const double beneath = std::max(usual - fit_.lent, 0.0);
  return {margin, lineHeight(), size.x - 2 * margin, size.y - lineHeight() - beneath};
}

void MessagePlaces::layOutAround(const Rect& board) {
  board_ = board;
  messages_.zoom = fit_.zoom;
  if (messages_.banner.empty()) return;
  const wxSize size = window_.GetClientSize();
  int buttonsWidth = 0;
  for (const wxButton* button : buttons_) buttonsWidth += button->GetBestSize().x + buttonGap;
  const double width = std::min(widthOfBannerText(messages_) + 2 * bannerPadding + buttonsWidth, size.x - 8.0);
  const double top = std::min(board.y + board.height + bannerGap, size.y - bannerHeight() - bannerGap);
  banner_ = {std::round((size.x - width) / 2), std::round(top), width, bannerHeight()};
  int left = static_cast<int>(banner_.x + width) - buttonsWidth;
  for (wxButton* button : buttons_) {
    const wxSize best = button->GetBestSize();
    button->SetSize(left, static_cast<int>(banner_.centre().y) - best.y / 2, best.x, best.y);
    left += best.x + buttonGap;
  }
}

void MessagePlaces::paint(Canvas& canvas, const Theme& theme) const {
  const wxSize size = window_.GetClientSize();
  const Rect above{8, board_.y - lineHeight() + 1, size.x - 16.0, lineHeight() - 3};
  const double bottom = board_.y + board_.height + 3;
  const Rect beneath{8, bottom, size.x - 16.0, std::min(size.y - bottom - 1, 46 * fit_.zoom)};
  // While controls have the place beneath the board, what belongs there goes above it, and a refusal comes first.
  const bool movesUp = beneath.height < above.height &&
                       (!messages_.refusal.empty() || (messages_.advice.empty() && messages_.callOut.text.empty()));
  if (movesUp)
    paintBeneathBoard(canvas, above, messages_, theme);
  else
    paintAboveBoard(canvas, above, messages_, theme, frameTime() - callOutCame_);
  if (messages_.banner.empty()) {
    if (beneath.height >= above.height) paintBeneathBoard(canvas, beneath, messages_, theme);
    return;
  }
  const double right = buttons_.empty() ? banner_.x + banner_.width : buttons_.front()->GetPosition().x;
  paintBanner(canvas, banner_, right, messages_, theme, frameTime() - bannerCame_);
}

bool MessagePlaces::isMoving() const {
  return frameTime() < std::max(callOutCame_, bannerCame_) + flourishMilliseconds;
}

}  // namespace parlor::gui
