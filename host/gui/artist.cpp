#include "gui/artist.hpp"

namespace parlor::gui {

void ArtDelivery::handTo(Sprites& sprites) const {
  if (problem.empty())
    sprites.deliver(order, pixels);
  else
    sprites.reject(order);
}

std::vector<ArtDelivery> paintOrders(const Path& painter, const std::vector<ArtOrder>& orders,
                                     const Attention& attention) {
  constexpr std::chrono::seconds patience(2);
  std::vector<ArtDelivery> deliveries;
  std::optional<Connection> connection;
  for (const ArtOrder& order : orders) {
    ArtDelivery& delivery = deliveries.emplace_back(ArtDelivery{order});
    if (!connection || !connection->isAlive()) connection.emplace(Launch{painter}, patience);
    try {
      const Pixels& pixels = delivery.pixels =
          connection->call(protocol::Paint{*order.svg, order.width, order.height, order.color}, {attention.stop});
      if (pixels.width != order.width || pixels.height != order.height ||
          std::ssize(pixels.bytes) != std::ptrdiff_t{4} * order.width * order.height)
        throw Error(tr("came back in the wrong size"));
    } catch (const Hang&) {
      delivery.problem = tr("takes longer than the limit of {} s to draw", patience.count());
    } catch (const Error& error) {
      delivery.problem = error.what();
    }
  }
  return deliveries;
}

Artist::Artist(Path painter, std::function<void()> delivered, std::function<void(const std::string&)> complain)
    : painter_(std::move(painter)), delivered_(std::move(delivered)), complain_(std::move(complain)) {}

void Artist::fetchMissingArt() {
  if (fetching_.isRunning()) return;
  std::vector<ArtOrder> orders = sprites_.takeOrders();
  if (orders.empty()) return;
  fetching_.start([painter = painter_, orders = std::move(orders)](
                      const Attention& attention) { return paintOrders(painter, orders, attention); },
                  [this](const std::vector<ArtDelivery>& deliveries) {
                    for (const ArtDelivery& delivery : deliveries) {
                      delivery.handTo(sprites_);
                      if (!delivery.problem.empty()) complain_(delivery.problem);
                    }
                    delivered_();
                  },
                  [this](const Trouble& trouble) { complain_(trouble.text); });
}

wxBitmap Artist::bitmapOf(const Look& look, int side, const wxWindow& window) {
  const double scale = window.GetContentScaleFactor();
  const double pixels = side * scale;
  const Image image = makeImage(static_cast<int>(pixels), static_cast<int>(pixels));
  Canvas canvas(image);
  sprites_.draw(canvas, {&look, nobody, {0, 0, pixels, pixels}}, currentTheme(), 1);
  fetchMissingArt();
  return toBitmap(pixelsOf(image), scale);
}

}  // namespace parlor::gui
