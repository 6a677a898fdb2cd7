#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "base/background.hpp"

namespace parlor {

/// What a window's event loop does, for a command that has no window.
class EventLoop {
 public:
  Background& background() { return background_; }

  /// Runs what is dispatched until `stop` is stopped.
  void run(const std::stop_token& stop) {
    runUntil([] { return false; }, stop);
  }

  /// The same, but it also returns once `isDone`.
  void runUntil(const std::function<bool()>& isDone, const std::stop_token& stop = {}) {
    std::unique_lock lock(mutex_);
    while (!isDone() && arrived_.wait(lock, stop, [this] { return !queue_.empty(); }) && !stop.stop_requested()) {
      const std::deque<std::function<void()>> batch = std::exchange(queue_, {});
      lock.unlock();
      for (const std::function<void()>& action : batch) action();
      lock.lock();
    }
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<std::function<void()>> queue_;
  Background background_{[this](std::function<void()> action) {
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(action));
    arrived_.notify_one();
  }};
};

}  // namespace parlor
