// Work that could wait is done on other threads, and its result comes back through the owner's event loop.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <memory>
#include <thread>

namespace parlor {

/// Runs a function later, on the thread that owns the event loop. Any thread may call it.
using Dispatcher = std::function<void(std::function<void()>)>;

/// Owns the threads that work for one event loop. Only its end waits for them, so a job may outlive whoever
/// started it, and must hold by value all that it uses.
class Background {
 public:
  explicit Background(Dispatcher dispatcher) : dispatcher_(std::move(dispatcher)) {}

  /// Runs `job` on a thread of its own.
  void run(std::function<void()> job);

  /// Destroys `value` on another thread, for what has a process or a thread to wait for.
  template <class Value>
  void discard(Value value) {
    run([held = std::make_shared<Value>(std::move(value))] {});
  }

  /// A dispatcher that drops whatever has not run by the time `unwanted` is stopped.
  Dispatcher dispatcher(std::stop_token unwanted) const;

  void waitForAll() { threads_.clear(); }

 private:
  struct Thread {
    std::atomic<bool> finished = false;
    std::jthread thread;
  };

  Dispatcher dispatcher_;
  std::list<Thread> threads_;
};

/// A stop source that stops when it is destroyed or replaced: the time for which replies are wanted.
class Interest {
 public:
  Interest() = default;
  Interest(const Interest&) = delete;
  Interest& operator=(const Interest&) = delete;
  ~Interest() { source_.request_stop(); }

  std::stop_token token() const { return source_.get_token(); }
  void renew();

 private:
  std::stop_source source_;
};

}  // namespace parlor
