#pragma once

#include <memory>
#include <nlohmann/json.hpp>

#include "paint/canvas.hpp"

namespace parlor::guests {

using Json = nlohmann::json;

/// A chart is drawn in this box, which the page scales.
inline constexpr Rect pageChart{0, 0, 280, 110};

inline std::shared_ptr<const std::string> partOf(const Json& value) {
  return std::make_shared<const std::string>(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

inline std::string textAt(const Json& message, const char* key) { return message.at(key).get<std::string>(); }

Json jsonOf(Point point);
Json jsonOf(const Rect& rect);

/// What `paint` draws, as marks for the page to draw.
Json sketchOf(const std::function<void(Canvas&)>& paint);

}  // namespace parlor::guests
