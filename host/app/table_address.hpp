#pragma once

#include <optional>
#include <string>

namespace parlor {

/// Where a table for guests is to listen. What is left empty is as it was last time, or else the usual.
struct TableAddress {
  std::string listen{};
  std::optional<int> port{};
  std::string publicUrl{};  ///< For guests who come through a proxy.
};

}  // namespace parlor
