#include "gui/widgets/artist.hpp"

#include "platform/machine.hpp"

namespace parlor::gui {
namespace {

constexpr int idleMilliseconds = 500;  // The painter holds 10 MB, but a resize orders again and again.

}  // namespace

Artist::Artist(const Path& painter, Background& background, std::function<void()> delivered,
               std::function<void(const std::string&)> complain)
    : painter_(std::make_shared<PainterClient>(painter)),
      background_(background),
      delivered_(std::move(delivered)),
      complain_(std::move(complain)) {
  Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) {
    endPainter();
    releaseFreeMemory();  // A new board leaves much behind, and is now complete.
  });
}

// Later, so that all that one frame lacks is ordered together.
void Artist::fetchMissingArt() {
  if (sprites_.hasOrders() && !fetching_.isRunning()) CallAfter([this] { fetch(); });
}

void Artist::fetch() {
  if (!sprites_.hasOrders() || fetching_.isRunning()) return;
  idle_.Stop();
  fetching_.start([painter = painter_, orders = sprites_.takeOrders()](
                      const Progress& progress) { return paintOrders(*painter, orders, progress); },
                  [this](const std::vector<ArtDelivery>& deliveries) {
                    idle_.StartOnce(idleMilliseconds);
                    for (const ArtDelivery& delivery : deliveries) {
                      delivery.handTo(sprites_);
                      if (!delivery.problem.empty()) complain_(delivery.problem);
                    }
                    delivered_();
                  },
                  [this](const Error& error) { complain_(error.what()); });
}

void Artist::startAfresh() {
  sprites_.takeOrders();
  sprites_.forgetRejections();
  if (fetching_.isRunning()) {
    fetching_.cancel();
    endPainter();
  }
  painter_->startProcess();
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
