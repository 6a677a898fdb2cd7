// Messages as bytes. A frame is a 32-bit length and that many bytes, in this machine's byte order.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/messages.hpp"

namespace parlor::protocol {

inline constexpr std::size_t longestFrame = 32 << 20;

/// Throws an Error if the frame would be too long.
std::string encode(const Message<Request>& message);
std::string encode(const Message<Reply>& message);

/// Collects bytes as they come, and gives back whole messages. Any bytes at all are safe to feed it.
template <class Body>
class Decoder {
 public:
  void feed(std::string_view bytes);

  /// The next whole message, if there is one. Throws a Fault if the bytes are no message.
  std::optional<Message<Body>> next();

 private:
  std::string buffer_;
  std::size_t consumed_ = 0;
};

extern template class Decoder<Request>;
extern template class Decoder<Reply>;

}  // namespace parlor::protocol
