#include "gui/artist.hpp"

namespace parlor::gui {
namespace {

constexpr std::chrono::seconds patience(2);
constexpr int idleMilliseconds = 500;  // The painter holds 10 MB, but a resize orders again and again.

}  // namespace

void ArtDelivery::handTo(Sprites& sprites) const {
  if (problem.empty())
    sprites.deliver(order, pixels);
  else
    sprites.reject(order);
}

Connection& Painter::process() {
  if (connection_ && connection_->isAlive()) return *connection_;
  return connection_.emplace(Launch{program_}, patience);
}

std::vector<ArtDelivery> Painter::paint(const std::vector<ArtOrder>& orders, const Attention& attention) {
  std::vector<ArtDelivery> deliveries;
  for (const ArtOrder& order : orders) {
    ArtDelivery& delivery = deliveries.emplace_back(ArtDelivery{order});
    try {
      const Pixels& pixels = delivery.pixels =
          process().call(protocol::Paint{*order.svg, order.width, order.height, order.color}, {attention.stop});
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
    : painter_(std::move(painter)), delivered_(std::move(delivered)), complain_(std::move(complain)) {
  Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { painter_.endProcess(); });
}

// Later, so that all that one frame lacks is ordered together.
void Artist::fetchMissingArt() {
  if (sprites_.hasOrders() && !fetching_.isRunning()) CallAfter([this] { fetch(); });
}

void Artist::fetch() {
  if (!sprites_.hasOrders() || fetching_.isRunning()) return;
  idle_.Stop();
  fetching_.start(
      [this, orders = sprites_.takeOrders()](const Attention& attention) { return painter_.paint(orders, attention); },
      [this](const std::vector<ArtDelivery>& deliveries) {
        idle_.StartOnce(idleMilliseconds);
        for (const ArtDelivery& delivery : deliveries) {
          delivery.handTo(sprites_);
          if (!delivery.problem.empty()) complain_(delivery.problem);
        }
        delivered_();
      },
      [this](const Trouble& trouble) { complain_(trouble.text); });
}

void Artist::startAfresh() {
  sprites_.takeOrders();
  if (fetching_.isRunning()) {
    fetching_.cancel();
    painter_.endProcess();
  }
  painter_.startProcess();
  idle_.StartOnce(idleMilliseconds);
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
