#include "paint/still_picture.hpp"

#include "base/text.hpp"
#include "paint/board_painter.hpp"

namespace parlor {

void ArtDelivery::handTo(Sprites& sprites) const {
  if (problem.empty())
    sprites.deliver(order, pixels);
  else
    sprites.reject(order);
}

std::vector<ArtDelivery> paintOrders(PainterClient& painter, const std::vector<ArtOrder>& orders,
                                     const Progress& progress) {
  std::vector<ArtDelivery> deliveries;
  for (const ArtOrder& order : orders) {
    ArtDelivery& delivery = deliveries.emplace_back(ArtDelivery{order});
    try {
      delivery.pixels = painter.paint({*order.svg, order.width, order.height, order.color}, {progress.stop});
    } catch (const Error& error) {
      delivery.problem = error.what();
    }
  }
  return deliveries;
}

Image finishedPicture(const Still& still, PainterClient& painter, const Progress& progress) {
  constexpr int mostRounds = 32;
  Sprites sprites;
  const auto draw = [&] {
    return pictureOf(still.view, still.size, still.scale, still.theme, sprites, {.lastMove = still.lastMove});
  };
  Image picture = draw();
  for (int round = 0; sprites.hasOrders(); ++round) {
    if (round == mostRounds) throw Error(tr("the board has too many different pictures to draw"));
    for (const ArtDelivery& delivery : paintOrders(painter, sprites.takeOrders(), progress)) delivery.handTo(sprites);
    picture = draw();
  }
  return picture;
}

Image finishedSprite(const Sprite& sprite, const Theme& theme, PainterClient& painter, const Progress& progress) {
  Sprites sprites;
  for (;;) {
    Image image = makeImage(static_cast<int>(sprite.place.width), static_cast<int>(sprite.place.height));
    Canvas canvas(image);
    sprites.draw(canvas, sprite, theme, 1);
    if (!sprites.hasOrders()) return image;
    for (const ArtDelivery& delivery : paintOrders(painter, sprites.takeOrders(), progress)) delivery.handTo(sprites);
  }
}

std::string pngOf(const Image& image) {
  std::string bytes;
  const auto append = [](void* target, const unsigned char* data, unsigned length) {
    static_cast<std::string*>(target)->append(data, data + length);
    return CAIRO_STATUS_SUCCESS;
  };
  cairo_surface_write_to_png_stream(image.get(), append, &bytes);
  return bytes;
}

}  // namespace parlor
