#include "guests/page_json.hpp"

#include "base/text.hpp"

namespace parlor::guests {
namespace {

double tenths(double number) { return std::round(number * 10) / 10; }
std::string cssOf(Color color) { return fmt::format("#{:06x}{:02x}", color.rgb, std::lround(color.alpha * 255)); }

}  // namespace

Json jsonOf(Point point) { return {tenths(point.x), tenths(point.y)}; }
Json jsonOf(const Rect& rect) { return {tenths(rect.x), tenths(rect.y), tenths(rect.width), tenths(rect.height)}; }

Json sketchOf(const std::function<void(Canvas&)>& paint) {
  Sketch sketch;
  Canvas canvas(sketch);
  paint(canvas);
  Json marks = Json::array();
  for (const SketchMark& mark : sketch) {
    Json& added = marks.emplace_back(Json{{"color", cssOf(mark.color)}});
    if (!mark.path.empty()) added["path"] = mark.path;
    if (mark.pen > 0) added["pen"] = tenths(mark.pen);
    if (mark.edge) added["edge"] = cssOf(*mark.edge);
    if (!mark.text.empty())
      added.update({{"text", printable(mark.text)},
                    {"box", jsonOf(mark.box)},
                    {"size", tenths(mark.font.size)},
                    {"bold", mark.font.bold},
                    {"centred", mark.font.centred}});
  }
  return marks;
}

}  // namespace parlor::guests
