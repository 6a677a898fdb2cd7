// Pictures for which there is time to wait for the art. These block.
#pragma once

#include "paint/sprites.hpp"
#include "rules/painter_client.hpp"

namespace parlor {

struct ArtDelivery {
  ArtOrder order;
  Pixels pixels;
  std::string problem;  ///< Reads on from "a picture": "is not valid SVG ...".

  void handTo(Sprites& sprites) const;
};

std::vector<ArtDelivery> paintOrders(PainterClient& painter, const std::vector<ArtOrder>& orders,
                                     const Progress& progress = {});

struct Still {
  const View& view;  ///< Dressed.
  Point size;
  double scale;
  const Theme& theme;
  std::vector<std::string> lastMove{};
};

Image finishedPicture(const Still& still, PainterClient& painter, const Progress& progress = {});

/// One sprite, whose place must start at the origin.
Image finishedSprite(const Sprite& sprite, const Theme& theme, PainterClient& painter, const Progress& progress);

std::string pngOf(const Image& image);

}  // namespace parlor
