#include "guests/server_link.hpp"

#include "base/events.hpp"
#include "base/task.hpp"

namespace parlor::guests {

using protocol::ConnectionId;

ServerLink::ServerLink(Path program, Descriptor listening, protocol::Admit rules, Dispatcher dispatch,
                       std::function<void(const protocol::FromServer&)> hear)
    : program_(std::move(program)),
      listening_(std::move(listening)),
      rules_(std::move(rules)),
      dispatch_(std::move(dispatch)),
      hear_(std::move(hear)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

ServerLink::~ServerLink() {
  thread_.request_stop();
  wakeUp_.ring();
}

void ServerLink::send(protocol::ToServer order) {
  const std::scoped_lock lock(mutex_);
  orders_.push_back(std::move(order));
  if (orders_.size() == 1) wakeUp_.ring();
}

void ServerLink::run(const std::stop_token& stop) {
  constexpr ConnectionId idsForAServer = ConnectionId{1} << 40;
  constexpr std::chrono::milliseconds betweenStarts(500);
  for (; !stop.stop_requested(); firstId_ += idsForAServer) {
    const auto started = std::chrono::steady_clock::now();
    try {
      serve(stop);
    } catch (const Error&) {
      // It could not start, or talked nonsense. Either way, the pages try again when the next one is up.
    }
    std::vector<protocol::FromServer> farewells;
    for (const ConnectionId id : std::exchange(open_, {})) farewells.emplace_back(protocol::Left{id - firstId_});
    report(std::move(farewells));
    sleepUntil(started + betweenStarts, stop);
  }
}

void ServerLink::serve(const std::stop_token& stop) {
  constexpr int lastMilliseconds = 100;
  const ChildProcess server({program_, true, listening_.get()});
  std::string unsent = protocol::frameOf(protocol::ToServer(rules_));
  std::string unread;
  for (;;) {
    const bool isEnding = stop.stop_requested();
    takeOrders(unsent);
    const bool hadMore = !unsent.empty();
    if (hadMore) unsent.erase(0, server.send(unsent));
    std::array<Awaited, 2> awaited{{{server.socket(), !unsent.empty()}, {isEnding ? -1 : wakeUp_.descriptor()}}};
    await(awaited, !isEnding ? forEver : hadMore || !open_.empty() ? lastMilliseconds : 0);
    if (isEnding) return;
    if (!awaited[0].readable) continue;
    const std::optional<std::string> bytes = readSome(server.socket());
    if (!bytes) return;
    unread += *bytes;
    report(protocol::takeFrames<protocol::FromServer>(unread, 2 * protocol::longestGuestMessage));
  }
}

void ServerLink::takeOrders(std::string& unsent) {
  std::unique_lock lock(mutex_);
  wakeUp_.clear();
  std::vector<protocol::ToServer> orders = std::exchange(orders_, {});
  lock.unlock();
  for (protocol::ToServer& order : orders) {
    // A number from an earlier server wraps around to one that this one will never reach.
    std::visit(Overloaded{[](protocol::Admit& /*rules*/) {},
                          [this](protocol::Deliver& delivery) {
                            for (ConnectionId& id : delivery.to) id -= firstId_;
                          },
                          [this](protocol::Dismiss& dismissal) { dismissal.connection -= firstId_; }},
               order);
    unsent += protocol::frameOf(order);
  }
}

void ServerLink::report(std::vector<protocol::FromServer> messages) {
  for (protocol::FromServer& message : messages)
    std::visit(Overloaded{[this](protocol::Heard& heard) { open_.insert(heard.connection += firstId_); },
                          [this](protocol::Left& left) { open_.erase(left.connection += firstId_); }},
               message);
  if (!messages.empty())
    dispatch_([hear = hear_, messages = std::move(messages)] { std::ranges::for_each(messages, hear); });
}

}  // namespace parlor::guests
