#pragma once

#include <mutex>
#include <set>
#include <thread>

#include "base/background.hpp"
#include "platform/child_process.hpp"
#include "platform/wake_up.hpp"
#include "protocol/relay.hpp"

namespace parlor::guests {

/// Keeps a parlor-server running on a listening socket, and starts another whenever it dies. No call waits.
class ServerLink {
 public:
  /// Both are called through the link's dispatcher.
  struct Listener {
    /// When a server dies, this hears that each of its connections has left.
    std::function<void(const protocol::FromServer&)> hear;
    /// Several servers in a row have died as soon as they started.
    std::function<void(const std::string& problem)> keepsDying;
  };

  ServerLink(Path program, Descriptor listening, protocol::Admit rules, Dispatcher dispatch, Listener listener);
  /// It first gives the server a moment to pass on what was sent.
  ~ServerLink();

  void send(protocol::ToServer order);

 private:
  void run(const std::stop_token& stop);
  void serve(const std::stop_token& stop);
  void takeOrders(std::string& unsent);
  void report(std::vector<protocol::FromServer> messages);

  const Path program_;
  const Descriptor listening_;
  const protocol::Admit rules_;
  const Dispatcher dispatch_;
  const Listener listener_;
  WakeUp wakeUp_;
  std::mutex mutex_;
  std::vector<protocol::ToServer> orders_;

  // Each server counts its connections from 1, so the host's numbers for them begin after those of the last.
  protocol::ConnectionId firstId_ = 0;
  std::set<protocol::ConnectionId> open_;
  std::jthread thread_;
};

}  // namespace parlor::guests
