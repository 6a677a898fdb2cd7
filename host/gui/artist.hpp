#pragma once

#include "gui/toolkit.hpp"
#include "paint/sprites.hpp"

namespace parlor::gui {

struct ArtDelivery {
  ArtOrder order;
  Pixels pixels;
  std::string problem;  ///< Reads on from "a picture": "is not valid SVG ...".

  void handTo(Sprites& sprites) const;
};

/// Has parlor-painter turn plugins' SVG into pixels. It blocks, and the painter ends when it returns.
std::vector<ArtDelivery> paintOrders(const Path& painter, const std::vector<ArtOrder>& orders,
                                     const Attention& attention);

/// A window's sprites. It fetches plugins' art in the background as they come to need it.
class Artist {
 public:
  Artist(Path painter, std::function<void()> delivered, std::function<void(const std::string&)> complain);

  Sprites& sprites() { return sprites_; }

  /// Call it after drawing.
  void fetchMissingArt();

  wxBitmap bitmapOf(const Look& look, int side, const wxWindow& window);

 private:
  Path painter_;
  std::function<void()> delivered_;
  std::function<void(const std::string&)> complain_;
  Sprites sprites_;
  Task fetching_{guiDispatcher()};
};

}  // namespace parlor::gui
