#pragma once

#include "paint/scene.hpp"

namespace parlor {

/// Paints a board, frame after frame. What does not move is painted once and kept.
class BoardPainter {
 public:
  explicit BoardPainter(Sprites& sprites) : sprites_(sprites) {}

  void paint(Canvas& canvas, const Scene& scene, const Animator& animator, double now);

  /// Call it when the view's surface or cells have changed.
  void forgetSurface() { back_ = nullptr; }

 private:
  void prepareLayers(const Canvas& canvas, const Scene& scene);
  void paintPieces(Canvas& canvas, const Scene& scene, const Animator& animator, double now);

  Sprites& sprites_;
  Image back_;
  Image front_;
  Rect layerPlace_;
  BoardLayout layout_;
  const Theme* theme_ = nullptr;
  double scale_ = 0;
};

/// A still picture of a dressed view, `size` canvas units large.
Image pictureOf(const View& view, Point size, double scale, const Theme& theme, Sprites& sprites,
                const Overlays& overlays = {});

}  // namespace parlor
