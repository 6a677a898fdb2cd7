#include "gui/widgets/board_picture.hpp"

#include "paint/still_picture.hpp"

namespace parlor::gui {

BoardPicture::BoardPicture(wxWindow* parent, wxSize size, Path painter, Background& background)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, size), painter_(std::move(painter)), painting_(background) {
  SetMinSize(size);
  paintWith(*this, [this](Canvas& canvas, const Rect& /*box*/) {
    if (!picture_) return;
    cairo_set_source_surface(canvas.get(), picture_.get(), 0, 0);
    cairo_paint(canvas.get());
  });
}

void BoardPicture::show(Source source) {
  const auto replace = [this](Image picture) {
    picture_ = std::move(picture);
    Refresh();
  };
  painting_.start(
      [source = std::move(source), program = painter_, size = GetMinSize(), scale = GetContentScaleFactor(),
       &theme = currentTheme()](const Progress& progress) {
        PainterClient painter(program);
        return finishedPicture({source(progress), {1.0 * size.x, 1.0 * size.y}, scale, theme}, painter, progress);
      },
      replace, [replace](const Error& /*error*/) { replace(nullptr); });
}

}  // namespace parlor::gui
