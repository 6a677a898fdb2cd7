// How messages are set apart in a stream: each is a 32-bit length and that many bytes, in this machine's byte order.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor::protocol {

inline constexpr std::size_t longestFrame = 32 << 20;

/// Throws an Error if `message` is too long for a frame.
std::string framed(std::string_view message);

/// Collects bytes as they come, and gives back whole messages. Any bytes at all are safe to feed it.
class FrameReader {
 public:
  explicit FrameReader(std::size_t longest = longestFrame) : longest_(longest) {}

  void feed(std::string_view bytes);

  /// The next whole message, which is valid until the next `feed`. Throws a PluginError if it is too long.
  std::optional<std::string_view> next();

 private:
  std::size_t longest_;
  std::string buffer_;
  std::size_t consumed_ = 0;
};

}  // namespace parlor::protocol
