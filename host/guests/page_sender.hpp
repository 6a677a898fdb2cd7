#pragma once

#include "guests/page.hpp"
#include "protocol/relay.hpp"

namespace parlor::guests {

using Send = std::function<void(protocol::ToServer)>;

/// Gathers what each page lacks, so that a message which many pages need crosses to the server once.
class PageSender {
 public:
  explicit PageSender(PictureStore& pictures) : pictures_(pictures) {}

  void addSounds(protocol::ConnectionId id, Page& page, const std::vector<Sound>& sounds);
  void addParts(protocol::ConnectionId id, Page& page, const Parts& parts, const std::set<std::string>& pictureIds);

  /// A sound goes before the position that names it, and pictures go last, since they are large.
  void sendAll(const Send& send);

 private:
  using Recipients = std::vector<protocol::ConnectionId>;

  PictureStore& pictures_;
  std::map<Sound, Recipients> sounds_;
  std::map<std::string, Recipients> texts_;
  std::map<std::string, Recipients> pictureIds_;
};

}  // namespace parlor::guests
