#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

#include "catalog/child_process.hpp"
#include "protocol/codec.hpp"

namespace parlor {

/// How a call is followed and given up.
struct Attention {
  std::stop_token stop{};
  std::function<void(const protocol::Progress&)> progress{};  ///< Called on the caller's thread.
};

/// One helper process, and the thread that talks to it and times it. Any threads may call it at once.
/// After its first fault it is dead for good.
class Connection {
 public:
  /// `patience` is how long a request may go without a sign of life.
  Connection(Launch launch, std::chrono::seconds patience);
  ~Connection();

  /// Waits for the reply. Throws Cancelled at once when stopped, a Fault if the helper misbehaves, and an
  /// Error if it turns the request down.
  template <class Request>
  typename Request::Reply call(Request request, const Attention& attention = {}) {
    protocol::Reply reply = exchange(std::move(request), attention);
    if (auto* expected = std::get_if<typename Request::Reply>(&reply)) return std::move(*expected);
    throwUnexpected(reply);
  }

  bool isAlive() const;

  /// The last of what the helper printed.
  std::string output() const;

 private:
  using Clock = std::chrono::steady_clock;

  struct Pending {
    Clock::time_point deadline;
    bool canBeExtended = true;
    bool abandoned = false;
    std::optional<protocol::Progress> progress{};
    std::optional<protocol::Reply> reply{};
  };

  protocol::Reply exchange(protocol::Request request, const Attention& attention);
  [[noreturn]] static void throwUnexpected(const protocol::Reply& reply);
  void post(const std::string& frame);

  // These run on the connection's thread.
  void run(const std::stop_token& stop);
  void converse(ChildProcess& child, const std::stop_token& stop);
  int millisecondsToWait() const;
  void receive(ChildProcess& child);
  void deliver(protocol::Message<protocol::Reply> message);
  bool drainOutput(const ChildProcess& child);

  const Launch launch_;
  const std::chrono::seconds patience_;
  const Descriptor wakeUp_;
  protocol::Decoder<protocol::Reply> decoder_;

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::map<std::uint32_t, Pending> pending_;
  std::uint32_t lastId_ = 0;
  std::string outbox_;
  std::string output_;
  std::exception_ptr death_;

  std::jthread thread_;
};

}  // namespace parlor
