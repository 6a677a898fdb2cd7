#include "paint/surface_painter.hpp"

namespace parlor {
namespace {

double cornerRadius(const Scene& scene) { return scene.layout.rim() * 1.6; }

void paintShape(Canvas& canvas, const Scene& scene, const ViewCell& cell, Color ink) {
  const Theme& theme = scene.theme;
  const auto shape = [&]() -> Canvas& { return scene.layout.trace(canvas, cell); };
  const bool onFelt = scene.view.surface == Surface::felt;
  switch (cell.style) {
    case CellStyle::bare: return;
    case CellStyle::light: return shape().fill(theme.lightSquare);
    case CellStyle::dark: return shape().fill(theme.darkSquare);
    case CellStyle::hole:
      if (scene.view.surface != Surface::rack) shape().fill(onFelt ? Theme::black.faded(0.2) : theme.socket);
      return;
    case CellStyle::outline:
      return shape().stroke(ink.faded(0.8), std::clamp(scene.layout.frame().width / 520, 1.0, 3.0));
    default: return shape().fill(onFelt ? Theme::black.faded(0.16) : theme.tile);
  }
}

void paintPrinting(Canvas& canvas, const Scene& scene, const ViewCell& cell, Color ink) {
  const Rect whole = scene.layout.toScreen(cell.bounds);
  const Rect box = inset(whole, shortSide(whole) * 0.1);
  const double captionSize = std::min(scene.layout.frame().width * 0.018, box.height * 0.45);
  const Font label{std::min(box.height * 0.6, scene.layout.frame().width * 0.07), true, ink};
  const Font caption{captionSize, false, ink.faded(0.85)};
  if (cell.label.empty() || cell.caption.empty()) {
    canvas.text(cell.label, box, label);
    return canvas.text(cell.caption, box, caption);
  }
  const double captionHeight = captionSize * 1.4;
  const double labelHeight = std::min(box.height - captionHeight, box.width);
  const double top = box.centre().y - (labelHeight + captionHeight) / 2;
  canvas.text(cell.label, {box.x, top, box.width, labelHeight}, label);
  canvas.text(cell.caption, {box.x, top + labelHeight, box.width, captionHeight}, caption);
}

}  // namespace

void paintSurface(Canvas& canvas, const Scene& scene) {
  const Theme& theme = scene.theme;
  const Rect& frame = scene.layout.frame();
  const double radius = cornerRadius(scene);
  canvas.shadow(frame, radius, scene.layout.rim() * 0.5);
  if (scene.view.surface == Surface::felt) {
    const Rect cloth = inset(frame, scene.layout.rim() * 0.6);
    canvas.box(frame, radius).fill(theme.rail);
    canvas.box(inset(frame, 1), radius).stroke(Theme::white.faded(0.14), 1.5);
    canvas.box(cloth, radius * 0.65).fillGlowing(cloth, theme.felt, theme.feltEdge);
    canvas.box(cloth, radius * 0.65).stroke(Theme::black.faded(0.3), 1.5);
  } else {
    canvas.box(frame, radius).fill(scene.view.surface == Surface::rack ? theme.rackBack : theme.card);
  }
  const Color ink = scene.view.surface == Surface::felt ? Theme::feltInk : theme.quietInk;
  for (const ViewCell& cell : scene.view.cells) {
    if (!scene.hasTime()) break;
    paintShape(canvas, scene, cell, ink);
    paintPrinting(canvas, scene, cell, ink);
  }
}

void paintRackFront(Canvas& canvas, const Scene& scene) {
  canvas.box(scene.layout.frame(), cornerRadius(scene)).fill(scene.theme.rack);
  for (const ViewCell& cell : scene.view.cells) {
    if (cell.style != CellStyle::hole || !scene.hasTime()) continue;
    cairo_set_operator(canvas.get(), CAIRO_OPERATOR_CLEAR);
    scene.layout.trace(canvas, cell).fill(Theme::black);
    cairo_set_operator(canvas.get(), CAIRO_OPERATOR_OVER);
    scene.layout.trace(canvas, cell)
        .stroke(Theme::black.faded(0.3), std::max(1.0, shortSide(scene.layout.toScreen(cell.bounds)) * 0.025));
  }
}

}  // namespace parlor
