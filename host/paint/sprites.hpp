#pragma once

#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "paint/image_cache.hpp"
#include "paint/stock_art.hpp"

namespace parlor {

/// A look at a place on the screen, at one moment of its animation.
struct Sprite {
  const Look* look = nullptr;
  Player owner = nobody;
  Rect place;
  double opacity = 1;
  double turns = 0;
  Point stretch{1, 1};
};

/// An SVG that someone else must turn into pixels, since this process never parses one.
struct ArtOrder {
  Svg svg;
  int width = 0;
  int height = 0;
  std::uint32_t color = 0;  ///< What `currentColor` means in it.
};

/// Draws looks, and keeps their pixels at the size and scale in which they were last needed.
class Sprites {
 public:
  /// `scale` is device pixels to a canvas unit. An SVG that has not been delivered in this size is ordered,
  /// and meanwhile drawn from any other size of it.
  void draw(Canvas& canvas, const Sprite& sprite, const Theme& theme, double scale);

  bool hasOrders() const { return !orders_.empty(); }
  /// As many of the open orders as are worth painting in one go. The next `draw` orders the rest again.
  std::vector<ArtOrder> takeOrders();
  void deliver(const ArtOrder& order, const Pixels& pixels);
  /// From now on a plain token stands in for this SVG.
  void reject(const ArtOrder& order);
  /// Gives every SVG that was rejected another chance.
  void forgetRejections() { rejected_.clear(); }

 private:
  using ArtId = std::size_t;
  using ArtKey = std::tuple<std::pair<ArtId, std::uint32_t>, int, int>;  // with its colour and size

  ArtId idOf(const Svg& svg);
  const StockArt& stockArtOf(const Look& look, Player owner, const Theme& theme, double aspect);
  Image picture(const Svg& svg, Color color, int width, int height);
  Image lettering(const StockArt& art, int width, int height);

  std::map<Svg, ArtId> ids_;
  std::map<std::tuple<std::string, std::string, Player, bool, bool, double, tabletop::Color, bool>, StockArt,
           std::less<>>
      stock_;
  ImageCache<ArtKey> pictures_{std::size_t{64} << 20};
  ImageCache<std::tuple<std::string, double, std::uint32_t, int, int>> letterings_{std::size_t{16} << 20};
  std::map<ArtKey, ArtOrder> orders_;
  std::set<ArtId> rejected_;
};

}  // namespace parlor
