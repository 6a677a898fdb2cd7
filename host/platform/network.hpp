#pragma once

#include <string>

#include "platform/files.hpp"

namespace parlor {

struct Listener {
  Descriptor socket;
  int port = 0;
};

/// `address` is in numbers. Port 0 picks a free one. Throws an Error that says what stands in the way.
Listener listenOn(const std::string& address, int port);

/// What others must type to reach `address`, as it stands in a link. For one that means "everywhere", it is this
/// machine's address on its network. Throws an Error if it has none.
std::string hostFor(const std::string& address);

}  // namespace parlor
