#include "paint/sprites.hpp"

#include <numbers>

#include "paint/stock_art.hpp"
#include "paint/svg.hpp"

namespace parlor {
namespace {

constexpr std::size_t mostBytes = 48 << 20;

int pixelsFor(double length, double scale) {
  return static_cast<int>(std::clamp(std::round(length * scale), 1.0, double{Pixels::longestSide}));
}

void drawImage(const Canvas& canvas, const Image& image, const Sprite& sprite, double scale) {
  if (!image) return;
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
  cairo_paint_with_alpha(context, sprite.opacity);
  cairo_restore(context);
}

}  // namespace

void Sprites::draw(Canvas& canvas, const Sprite& sprite, const Theme& theme, double scale) {
  static const Look standIn{.stock = "number", .text = "?"};
  const Look& look = sprite.look->art && rejected_.contains(idOf(sprite.look->art)) ? standIn : *sprite.look;
  const int width = pixelsFor(sprite.place.width, scale);
  const int height = pixelsFor(sprite.place.height, scale);
  if (look.art) drawImage(canvas, ownArt(look, sprite.owner, width, height), sprite, scale);
  if (!look.art || !look.text.empty())
    drawImage(canvas, stock(look, sprite.owner, theme, width, height), sprite, scale);
}

std::vector<ArtOrder> Sprites::takeOrders() {
  std::vector<ArtOrder> orders;
  for (auto& [key, order] : std::exchange(orders_, {})) {
    ordered_.insert(key);
    orders.push_back(std::move(order));
  }
  return orders;
}

void Sprites::deliver(const ArtOrder& order, const Pixels& pixels) {
  const ArtKey key{{idOf(order.svg), order.color}, order.width, order.height};
  makeRoom(pixels.width, pixels.height);
  ordered_.erase(key);
  art_[key] = makeImage(pixels);
}

void Sprites::reject(const ArtOrder& order) { rejected_.insert(idOf(order.svg)); }

// Each view brings its own copy of an SVG, so it is known by its hash, worked out once for each copy.
Sprites::ArtId Sprites::idOf(const std::shared_ptr<const std::string>& svg) {
  if (const auto known = ids_.find(svg); known != ids_.end()) return known->second;
  std::erase_if(ids_, [](const auto& entry) { return entry.first.use_count() == 1; });
  return ids_[svg] = std::hash<std::string>()(*svg);
}

Image Sprites::ownArt(const Look& look, Player owner, int width, int height) {
  const std::pair id(idOf(look.art), colorOf(owner).rgb);
  const ArtKey key{id, width, height};
  auto nearest = art_.lower_bound(key);
  if (nearest != art_.end() && nearest->first == key) return nearest->second;
  // Of the sizes that a resize passes through, only the latest are worth ordering.
  if (orders_.size() > 64) orders_.clear();
  if (!ordered_.contains(key)) orders_[key] = {look.art, width, height, id.second};
  if ((nearest == art_.end() || std::get<0>(nearest->first) != id) && nearest != art_.begin()) --nearest;
  return nearest != art_.end() && std::get<0>(nearest->first) == id ? nearest->second : nullptr;
}

Image Sprites::stock(const Look& look, Player owner, const Theme& theme, int width, int height) {
  const bool overArt = look.art != nullptr;
  const auto key = std::tie(look.stock, look.text, owner, overArt, theme.dark, width, height);
  if (const auto known = stock_.find(key); known != stock_.end()) return known->second;

  const StockArt art = stockArt(look, owner, theme, static_cast<double>(width) / height);
  const Image image = art.svg.empty() ? makeImage(width, height) : makeImage(renderSvg(art.svg, width, height));
  const Rect whole{0, 0, static_cast<double>(width), static_cast<double>(height)};
  const double margin = whole.width * (1 - art.textShare) / 2;
  Canvas(image).text(art.text, {margin, 0, whole.width - 2 * margin, whole.height},
                     {whole.height * art.textShare * 0.76, true, art.ink});
  makeRoom(width, height);
  return stock_[key] = image;
}

void Sprites::makeRoom(int width, int height) {
  const std::size_t bytes = static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 4 + 1024;
  if ((bytes_ += bytes) <= mostBytes) return;
  art_.clear();
  stock_.clear();
  bytes_ = bytes;
}

}  // namespace parlor
