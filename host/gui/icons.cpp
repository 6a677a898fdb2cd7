#include "gui/icons.hpp"

#include "paint/svg.hpp"

namespace parlor::gui {
namespace {

constexpr int side = 20;

const char* outlineOf(Icon icon) {
  switch (icon) {
    case Icon::gallery: return "M3 3h5v5H3zM12 3h5v5h-5zM3 12h5v5H3zM12 12h5v5h-5z";
    case Icon::newGame: return "M10 4v12M4 10h12";
    case Icon::undo: return "M7 3L3 7l4 4M3 7h9a4.5 4.5 0 0 1 0 9H8";
    case Icon::redo: return "M13 3l4 4-4 4M17 7H8a4.5 4.5 0 0 0 0 9h4";
    case Icon::hint: return "M7.5 14c0-2.5-2.5-3-2.5-6.5a5 5 0 0 1 10 0c0 3.5-2.5 4-2.5 6.5zM8.5 17.5h3";
    case Icon::options: return "M3 6h7M14 6h3M3 14h3M10 14h7M12 4a2 2 0 1 0 .01 0M8 12a2 2 0 1 0 .01 0";
    case Icon::none: break;
  }
  return "";
}

}  // namespace

wxBitmap bitmapOf(Icon icon, const wxWindow& window) {
  const double scale = window.GetContentScaleFactor();
  const std::string svg =
      fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="{}" fill="none" )"
                  R"(stroke="#{:06x}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>)",
                  outlineOf(icon), currentTheme().ink.rgb);
  const auto pixels = static_cast<int>(side * scale);
  return toBitmap(renderSvg(svg, pixels, pixels), scale);
}

}  // namespace parlor::gui
