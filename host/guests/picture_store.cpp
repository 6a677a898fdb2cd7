#include "guests/picture_store.hpp"

#include "base/text.hpp"
#include "model/secret_keys.hpp"
#include "paint/still_picture.hpp"

namespace parlor::guests {

std::string PictureStore::idFor(const Look& look, Player owner, Point size, const Theme& theme) {
  constexpr double mostPixels = 1024;
  const auto pixels = [&](double length) { return static_cast<int>(std::clamp(std::round(length), 1.0, mostPixels)); };
  const Order order{look, owner, pixels(size.x), pixels(size.y), &theme};
  const std::string all = fmt::format(
      "{}/{}/{}/{}/{}/{}/{}/{}/{}", look.stock, look.text, look.art ? std::hash<std::string>()(*look.art) : 0,
      static_cast<std::uint32_t>(look.color), look.crown, owner, order.width, order.height, theme.dark);
  std::string id = fmt::format("{:x}", std::hash<std::string>()(all));
  if (!pictures_.contains(id)) orders_.emplace(id, order);
  return id;
}

const std::string* PictureStore::find(const std::string& id) {
  const auto found = pictures_.find(id);
  if (found == pictures_.end()) paintMore();
  return found == pictures_.end() ? nullptr : &found->second;
}

void PictureStore::clear() {
  painting_.cancel();
  orders_.clear();
  pictures_.clear();
}

void PictureStore::paintMore() {
  using Pictures = std::map<std::string, std::string>;
  if (painting_.isRunning() || orders_.empty()) return;
  painting_.start(
      [orders = orders_, program = painter_](const Progress& progress) {
        PainterClient painter(program);
        Pictures painted;
        for (const auto& [id, order] : orders) {
          const Sprite sprite{&order.look, order.owner, {0, 0, 1.0 * order.width, 1.0 * order.height}};
          painted[id] = base64Of(pngOf(finishedSprite(sprite, *order.theme, painter, progress)));
        }
        return painted;
      },
      [this](Pictures painted) {
        for (const auto& [id, picture] : painted) orders_.erase(id);
        pictures_.merge(painted);
        painted_();
      },
      [this](const Error& /*error*/) { orders_.clear(); });
}

}  // namespace parlor::guests
