#include "paint/game_card.hpp"

namespace parlor {

Image pictureOf(const GameCard& card, double scale, const Theme& theme) {
  const auto [width, height] = GameCard::size;
  Image image = makeImage(static_cast<int>(width * scale), static_cast<int>(height * scale));
  Canvas canvas(image);
  if (card.board) {
    cairo_set_source_surface(canvas.get(), card.board.get(), 0, 0);
    cairo_paint(canvas.get());
  }
  cairo_scale(canvas.get(), scale, scale);
  const double top = GameCard::boardSize.y + 2;
  canvas.text(card.name, {4, top, width - 8, 24}, {16, true, theme.ink});
  canvas.paragraph(card.summary, {2, top + 23, width - 4, 38}, {12.5, false, theme.quietInk});
  const Rect footer{4, height - 21, width - 8, 20};
  canvas.text(card.players, footer, {12, true, theme.quietInk, card.offer.empty()});
  if (card.offer.empty()) return image;
  const Rect tag{footer.x + footer.width - 76, footer.y, 76, footer.height};
  canvas.box(tag, 10).fill({0x1c6fd9});
  canvas.text(card.offer, tag, {12, true, Theme::white});
  return image;
}

}  // namespace parlor
