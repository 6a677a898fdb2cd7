// What the host and parlor-server say to each other. The server passes text between the host and guests' pages, and
// understands none of it.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "protocol/bytes.hpp"
#include "protocol/frames.hpp"

namespace parlor::protocol {

using ConnectionId = std::uint64_t;

inline constexpr std::size_t mostConnections = 64;
inline constexpr std::size_t longestGuestMessage = 4096;
inline constexpr int mostGuestMessagesASecond = 50;

/// It comes first. Until then, the server accepts nobody.
struct Admit {
  std::string secret;
  std::string publicOrigin;  ///< Such as "https://games.example"; empty if there is none.
  std::string machineName{};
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

PARLOR_SCHEMA(Admit, &S::secret, &S::publicOrigin, &S::machineName);
PARLOR_SCHEMA(Deliver, &S::to, &S::text);
PARLOR_SCHEMA(Dismiss, &S::connection, &S::reason);
PARLOR_SCHEMA(Heard, &S::connection, &S::text);
PARLOR_SCHEMA(Left, &S::connection);

template <class Message>
std::string frameOf(const Message& message) {
  Writer writer;
  writer.write(message);
  return framed(writer.bytes);
}

/// Takes all the whole messages that `frames` holds. Throws an Error at nonsense.
template <class Message>
std::vector<Message> takeMessages(FrameReader& frames) {
  std::vector<Message> messages;
  while (const std::optional<std::string_view> bytes = frames.next())
    messages.push_back(Reader(*bytes).readWhole<Message>());
  return messages;
}

}  // namespace parlor::protocol
