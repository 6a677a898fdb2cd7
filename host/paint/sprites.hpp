#pragma once

#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "paint/canvas.hpp"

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

/// A plugin's SVG that someone else must turn into pixels, since this process never parses one.
struct ArtOrder {
  std::shared_ptr<const std::string> svg;
  int width = 0;
  int height = 0;
  std::uint32_t color = 0;  ///< What `currentColor` means in it.
};

/// Draws looks, and keeps their pixels at the size and scale in which they were last needed.
class Sprites {
 public:
  /// `scale` is device pixels to a canvas unit. A plugin's SVG that has not been delivered is ordered, and
  /// meanwhile drawn from any other size of it.
  void draw(Canvas& canvas, const Sprite& sprite, const Theme& theme, double scale);

  std::vector<ArtOrder> takeOrders();
  void deliver(const ArtOrder& order, const Pixels& pixels);
  /// From now on a plain token stands in for this SVG.
  void reject(const ArtOrder& order);

 private:
  using ArtId = std::size_t;
  using ArtKey = std::tuple<std::pair<ArtId, std::uint32_t>, int, int>;  // with its colour and size
  using StockKey = std::tuple<std::string, std::string, Player, bool, bool, int, int>;

  ArtId idOf(const std::shared_ptr<const std::string>& svg);
  Image ownArt(const Look& look, Player owner, int width, int height);
  Image stock(const Look& look, Player owner, const Theme& theme, int width, int height);
  void makeRoom(int width, int height);

  std::map<std::shared_ptr<const std::string>, ArtId> ids_;
  std::map<ArtKey, Image> art_;
  std::map<StockKey, Image, std::less<>> stock_;
  std::map<ArtKey, ArtOrder> orders_;
  std::set<ArtKey> ordered_;
  std::set<ArtId> rejected_;
  std::size_t bytes_ = 0;
};

}  // namespace parlor
