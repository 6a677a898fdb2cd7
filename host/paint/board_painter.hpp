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

/// The pieces of `view` that `other` does not have just so.
std::vector<const Piece*> piecesNotIn(const View& other, const View& view);

/// The ids of the cards in these cells, or in those that are out of play. Cards overlap, and would hide a mark beneath
/// them, so they are marked themselves.
std::set<std::string_view> cardsIn(const View& view, const std::vector<std::string>& cells);
std::set<std::string_view> barredCards(const View& view);

/// A still picture of a dressed view, `size` canvas units large. Throws an Error if it cannot be finished.
Image pictureOf(const View& view, Point size, double scale, const Theme& theme, Sprites& sprites,
                const Overlays& overlays = {});

}  // namespace parlor
