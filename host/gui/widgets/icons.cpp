#include "gui/widgets/icons.hpp"

#include <numbers>

namespace parlor::gui {
namespace {

constexpr int iconSide = 20;

/// Traces the icon's lines in a square of `iconSide`.
void trace(Canvas& canvas, Icon icon) {
  constexpr double halfTurn = std::numbers::pi;
  cairo_t* path = canvas.get();
  switch (icon) {
    case Icon::gallery: canvas.box({3, 3, 5, 5}).box({12, 3, 5, 5}).box({3, 12, 5, 5}).box({12, 12, 5, 5}); return;
    case Icon::newGame: canvas.line({{10, 4}, {10, 16}}).line({{4, 10}, {16, 10}}); return;
    case Icon::redo:
      cairo_translate(path, iconSide, 0);
      cairo_scale(path, -1, 1);
      [[fallthrough]];
    case Icon::undo:
      canvas.line({{7, 3}, {3, 7}, {7, 11}}).line({{3, 7}});
      cairo_arc(path, 12, 11.5, 4.5, -halfTurn / 2, halfTurn / 2);
      return cairo_line_to(path, 8, 16);
    case Icon::hint:
      canvas.line({{8.5, 17.5}, {11.5, 17.5}}).line({{7.5, 14}});
      cairo_curve_to(path, 7.5, 11.5, 5, 11, 5, 7.5);
      cairo_arc(path, 10, 7.5, 5, halfTurn, 0);
      cairo_curve_to(path, 15, 11, 12.5, 11.5, 12.5, 14);
      return cairo_close_path(path);
    case Icon::invite:
      canvas.circle({8, 6.5}, 3).line({{16, 5}, {16, 11}}).line({{13.5, 8}, {18.5, 8}}).line({{2.5, 17.5}});
      return cairo_arc(path, 8, 17.5, 5.5, halfTurn, 0);
    case Icon::options:
      canvas.line({{3, 6}, {10, 6}}).circle({12, 6}, 2).line({{14, 6}, {17, 6}});
      canvas.line({{3, 14}, {6, 14}}).circle({8, 14}, 2).line({{10, 14}, {17, 14}});
      return;
    case Icon::none: return;
  }
}

}  // namespace

wxBitmap bitmapOf(Icon icon, const wxWindow& window) {
  const double scale = window.GetContentScaleFactor();
  const Image image = makeImage(static_cast<int>(iconSide * scale), static_cast<int>(iconSide * scale));
  Canvas canvas(image);
  cairo_scale(canvas.get(), scale, scale);
  trace(canvas, icon);
  canvas.stroke(currentTheme().ink, 1.8);
  return toBitmap(pixelsOf(image), scale);
}

}  // namespace parlor::gui
