#pragma once

#include <memory>
#include <nlohmann/json.hpp>

namespace parlor::guests {

using Json = nlohmann::json;

inline std::shared_ptr<const std::string> partOf(const Json& value) {
  return std::make_shared<const std::string>(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace parlor::guests
