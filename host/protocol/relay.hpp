// What the host and parlor-server say to each other. The server passes text between the host and guests' pages, and
// understands none of it.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "protocol/bytes.hpp"

namespace parlor::protocol {

using ConnectionId = std::uint64_t;

inline constexpr std::size_t mostConnections = 64;
inline constexpr std::size_t longestGuestMessage = 4096;
inline constexpr int mostGuestMessagesASecond = 50;

/// It comes first. Until then, the server accepts nobody.
struct Admit {
  std::string secret;
  std::string publicOrigin;  ///< Such as "https://games.example"; empty if there is none.
};

struct Deliver {
  std::vector<ConnectionId> to;
  std::string text;
};

/// Tells the page why, and has it not come back by itself.
struct Dismiss {
  ConnectionId connection = 0;
  std::string reason;
};

using ToServer = std::variant<Admit, Deliver, Dismiss>;

/// From a page that has shown the link's secret.
struct Heard {
  ConnectionId connection = 0;
  std::string text;
};

struct Left {
  ConnectionId connection = 0;
};

using FromServer = std::variant<Heard, Left>;

PARLOR_SCHEMA(Admit, &S::secret, &S::publicOrigin);
PARLOR_SCHEMA(Deliver, &S::to, &S::text);
PARLOR_SCHEMA(Dismiss, &S::connection, &S::reason);
PARLOR_SCHEMA(Heard, &S::connection, &S::text);
PARLOR_SCHEMA(Left, &S::connection);

/// A frame is a 32-bit length and that many bytes.
template <class Message>
std::string frameOf(const Message& message) {
  Writer body;
  body.write(message);
  Writer frame;
  frame.write(body.bytes);
  return std::move(frame.bytes);
}

/// Takes the whole frames from the start of `bytes`. Throws an Error at nonsense.
template <class Message>
std::vector<Message> takeFrames(std::string& bytes, std::size_t longest) {
  std::vector<Message> messages;
  std::string_view left = bytes;
  for (std::uint32_t size = 0; left.size() >= sizeof size; left.remove_prefix(sizeof size + size)) {
    std::memcpy(&size, left.data(), sizeof size);
    if (size > longest) Reader::reject();
    if (left.size() < sizeof size + size) break;
    messages.push_back(Reader(left.substr(sizeof size, size)).readWhole<Message>());
  }
  bytes.erase(0, bytes.size() - left.size());
  return messages;
}

}  // namespace parlor::protocol
