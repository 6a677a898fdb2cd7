// A helper process's end of the socket to the host.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "protocol/codec.hpp"

namespace parlor::runner {

/// Waits for the host's requests.
class Inbox {
 public:
  /// Nothing once the host has hung up.
  std::optional<protocol::Message<protocol::Request>> next();

 private:
  protocol::Decoder<protocol::Request> decoder_;
};

/// Any thread may call it.
void send(std::uint32_t id, protocol::Reply reply);

/// Tells the host why this process cannot go on, and ends it.
[[noreturn]] void die(const std::string& reason);

/// Has an overflow of the main thread's stack reported as such, and not as just any crash.
void reportStackOverflow();

}  // namespace parlor::runner
