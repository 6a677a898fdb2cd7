#include "paint/sprites.hpp"

#include <numbers>

#include "paint/palette.hpp"

namespace parlor {
namespace {

constexpr std::size_t mostOrders = 64;
constexpr std::size_t mostPixelsInOrders = 6 << 20;
constexpr std::size_t mostStockLooks = 1024;

int pixelsFor(double length, double scale) {
  return static_cast<int>(std::clamp(std::round(length * scale), 1.0, double{Pixels::longestSide}));
}

void drawImage(const Canvas& canvas, const Image& image, const Sprite& sprite, double scale) {
  const double width = cairo_image_surface_get_width(image.get());
  const double height = cairo_image_surface_get_height(image.get());
  const bool oneToOne = sprite.turns == 0 && sprite.stretch == Point{1, 1} &&
                        std::abs(sprite.place.width * scale - width) <= 0.5 &&
                        std::abs(sprite.place.height * scale - height) <= 0.5;
  const Point size{sprite.place.width * sprite.stretch.x, sprite.place.height * sprite.stretch.y};
  if (std::min(size.x, size.y) * scale < 0.5) return;
  cairo_t* context = canvas.get();
  cairo_save(context);
  if (oneToOne) {  // On whole pixels, it is both sharp and quick.
    cairo_translate(context, std::round(sprite.place.x * scale) / scale, std::round(sprite.place.y * scale) / scale);
    cairo_scale(context, 1 / scale, 1 / scale);
  } else {
    cairo_translate(context, sprite.place.centre().x, sprite.place.centre().y);
    cairo_rotate(context, sprite.turns * 2 * std::numbers::pi);
    cairo_scale(context, size.x / width, size.y / height);
    cairo_translate(context, -width / 2, -height / 2);
  }
  cairo_set_source_surface(context, image.get(), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(context), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha(context, sprite.opacity * (isFaint(sprite.look->color) ? 0.4 : 1));
  cairo_restore(context);
}

/// It needs no SVG, so it shows even where no painter can run.
void drawStandIn(Canvas& canvas, const Sprite& sprite, const std::string& text) {
  const double side = std::min(sprite.place.width, sprite.place.height);
  const Rect token = inset(sprite.place, side * 0.08);
  canvas.box(token, side * 0.3).fill(Theme::white);
  canvas.box(token, side * 0.3).stroke(colorOf(*sprite.look, sprite.owner), side * 0.1);
  canvas.text(text, inset(token, side * 0.08), {side * 0.5, true, Theme::black});
}

}  // namespace

void Sprites::draw(Canvas& canvas, const Sprite& sprite, const Theme& theme, double scale) {
  const Look& look = *sprite.look;
  const int width = pixelsFor(sprite.place.width, scale);
  const int height = pixelsFor(sprite.place.height, scale);
  const StockArt& stock = stockArtOf(look, sprite.owner, theme, static_cast<double>(width) / height);
  if (const Svg& svg = look.art ? look.art : stock.svg) {
    if (rejected_.contains(idOf(svg))) return drawStandIn(canvas, sprite, stock.text.empty() ? "?" : stock.text);
    const Image image = picture(svg, colorOf(look, sprite.owner), width, height);
    if (!image) return;
    drawImage(canvas, image, sprite, scale);
  }
  if (!stock.text.empty()) drawImage(canvas, lettering(stock, width, height), sprite, scale);
}

std::vector<ArtOrder> Sprites::takeOrders() {
  std::vector<ArtOrder> orders;
  std::size_t pixels = 0;
  for (auto& [key, order] : std::exchange(orders_, {})) {
    pixels += static_cast<std::size_t>(order.width) * static_cast<std::size_t>(order.height);
    if (pixels > mostPixelsInOrders) break;
    orders.push_back(std::move(order));
  }
  return orders;
}

// What was ordered meanwhile may be this very picture, or a size that a resize has since passed.
void Sprites::deliver(const ArtOrder& order, const Pixels& pixels) {
  pictures_.add({{idOf(order.svg), order.color}, order.width, order.height}, makeImage(pixels));
  orders_.clear();
}

void Sprites::reject(const ArtOrder& order) {
  rejected_.insert(idOf(order.svg));
  orders_.clear();
}

// Each view brings its own copy of an SVG, so it is known by its hash, worked out once for each copy.
Sprites::ArtId Sprites::idOf(const Svg& svg) {
  if (const auto known = ids_.find(svg); known != ids_.end()) return known->second;
  std::erase_if(ids_, [](const auto& entry) { return entry.first.use_count() == 1; });
  return ids_[svg] = std::hash<std::string>()(*svg);
}

const StockArt& Sprites::stockArtOf(const Look& look, Player owner, const Theme& theme, double aspect) {
  const bool overArt = look.art != nullptr;
  const auto key = std::tie(look.stock, look.text, owner, overArt, theme.dark, aspect, look.color, look.crown);
  if (const auto known = stock_.find(key); known != stock_.end()) return known->second;
  if (stock_.size() == mostStockLooks) stock_.clear();
  return stock_[key] = stockArt(look, owner, theme, aspect);
}

Image Sprites::picture(const Svg& svg, Color color, int width, int height) {
  const std::pair id(idOf(svg), color.rgb);
  const ArtKey key{id, width, height};
  if (Image exact = pictures_.find(key)) return exact;
  if (orders_.size() < mostOrders) orders_[key] = {svg, width, height, id.second};
  return pictures_.findNear(key, [&](const ArtKey& other) { return std::get<0>(other) == id; });
}

Image Sprites::lettering(const StockArt& art, int width, int height) {
  const std::tuple key(art.text, art.textShare, art.ink.rgb, width, height);
  if (Image known = letterings_.find(key)) return known;
  const Image image = makeImage(width, height);
  const double margin = width * (1 - art.textShare) / 2;
  Canvas(image).text(art.text, {margin, 0, width - 2 * margin, static_cast<double>(height)},
                     {height * art.textShare * 0.76, true, art.ink});
  return letterings_.add(key, image);
}

}  // namespace parlor
