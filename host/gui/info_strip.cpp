#include "gui/info_strip.hpp"

#include "gui/desktop.hpp"

namespace parlor::gui {
namespace {

constexpr int height = 52;
constexpr int playerWidth = 196;
constexpr int fieldWidth = 100;
constexpr int gap = 8;

class CardWindow final : public wxWindow {
 public:
  explicit CardWindow(wxWindow* parent) : wxWindow(parent, wxID_ANY) { SetCanFocus(false); }
  bool AcceptsFocus() const override { return false; }
};

}  // namespace

InfoStrip::InfoStrip(wxWindow* parent, Artist& artist) : wxWindow(parent, wxID_ANY), artist_(artist) {
  SetMinSize({0, height});
  SetCanFocus(false);
  Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { layOut(); });
}

void InfoStrip::show(const Match& match) {
  const Snapshot& snapshot = match.snapshot();
  std::vector<Card> cards;
  for (const std::unique_ptr<GamePlayer>& player : match.players()) {
    const auto seat = static_cast<Player>(cards.size());
    const bool thinking = match.awaited() == player.get() && !player->isLocalHuman();
    cards.push_back({oneLine(player->name()), thinking ? tr("Thinking…") : player->description(), player->icon(),
                     match.record().setup.swapped ? opponent(seat) : seat,
                     snapshot.toMove == seat && match.players().size() > 1, thinking, thinking ? match.progress() : 0});
  }
  for (const auto& [label, text] : snapshot.view.fields) cards.push_back({oneLine(text), oneLine(label)});
  if (cards == cards_) return;
  cards_ = std::move(cards);

  for (; windows_.size() > cards_.size(); windows_.pop_back()) windows_.back()->Destroy();
  while (windows_.size() < cards_.size()) {
    const std::size_t index = windows_.size();
    paintWith(*windows_.emplace_back(new CardWindow(this)),
              [this, index](Canvas& canvas, const Rect& box) { paint(canvas, box, cards_[index]); });
  }
  for (std::size_t index = 0; index < cards_.size(); ++index) {
    const Card& card = cards_[index];
    desktop::setAccessibleName(*windows_[index],
                               card.icon ? card.large + ": " + card.small : card.small + ": " + card.large,
                               desktop::Role::label);
  }
  layOut();
  Refresh();
}

void InfoStrip::layOut() {
  const auto widthOf = [](const Card& card) { return (card.icon ? playerWidth : fieldWidth) + gap; };
  int total = 0;
  for (const Card& card : cards_) total += widthOf(card);
  const double fit = std::min(1.0, (GetClientSize().x - 2.0 * gap) / std::max(total, 1));
  double x = (GetClientSize().x - total * fit + gap) / 2;
  for (std::size_t index = 0; index < cards_.size(); ++index) {
    const double width = widthOf(cards_[index]) * fit;
    windows_[index]->SetSize(static_cast<int>(x), 0, std::max(static_cast<int>(width) - gap, 1), height);
    x += width;
  }
}

void InfoStrip::paint(Canvas& canvas, const Rect& box, const Card& card) {
  const Theme& theme = currentTheme();
  canvas.box(inset(box, 1), 12).fill(card.active ? theme.tile : theme.ink.faded(0.05));
  if (card.active) canvas.box(inset(box, 1), 12).stroke(Theme::gold, 2);
  if (!card.icon) {
    canvas.text(card.small, {4, 5, box.width - 8, 17}, {12, false, theme.quietInk});
    return canvas.text(card.large, {4, 20, box.width - 8, 28}, {20, true, theme.ink});
  }
  const double icon = box.width > 130 ? 38 : 26;
  artist_.sprites().draw(canvas, {&*card.icon, card.side, {8, (box.height - icon) / 2, icon, icon}}, theme,
                         GetContentScaleFactor());
  artist_.fetchMissingArt();
  const double left = icon + 15;
  canvas.text(card.large, {left, 6, box.width - left - 6, 22}, {15, true, theme.ink, false});
  canvas.text(card.small, {left, 27, box.width - left - 6, 18}, {12.5, false, theme.quietInk, false});
  if (card.thinking && card.progress > 0)
    canvas.line({{left, box.height - 6}, {left + (box.width - left - 14) * card.progress, box.height - 6}})
        .stroke(Theme::gold, 2.5);
}

}  // namespace parlor::gui
