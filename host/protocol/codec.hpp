// The messages of runners and painters, as bytes.
//
// A request names its whole line, but only the steps that differ from the last request's line are sent. So one
// Encoder talks to one Decoder, and a move costs the same however long the match is.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/frames.hpp"
#include "protocol/messages.hpp"

namespace parlor::protocol {

class Encoder {
 public:
  /// Throws an Error if the frame would be too long.
  std::string encode(const Message<Request>& message);

 private:
  Line lastLine_;
};

/// Replies hold no line, so they need no Encoder.
std::string encode(const Message<Reply>& message);

/// Collects bytes as they come, and gives back whole messages. Any bytes at all are safe to feed it.
template <class Body>
class Decoder {
 public:
  void feed(std::string_view bytes) { frames_.feed(bytes); }

  /// The next whole message, if there is one. Throws a PluginError if the bytes are no message.
  std::optional<Message<Body>> next();

 private:
  FrameReader frames_;
  Line lastLine_;
};

extern template class Decoder<Request>;
extern template class Decoder<Reply>;

}  // namespace parlor::protocol
