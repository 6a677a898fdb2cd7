#pragma once

#include <deque>
#include <mutex>

#include "play/task.hpp"
#include "support/system.hpp"

namespace parlor::test {

/// An event loop for tests that have no window.
class Loop {
 public:
  Dispatcher dispatcher() {
    return [this](std::function<void()> action) {
      const std::scoped_lock lock(mutex_);
      queue_.push_back(std::move(action));
    };
  }

  void runPending() {
    std::unique_lock lock(mutex_);
    const std::deque<std::function<void()>> batch = std::exchange(queue_, {});
    lock.unlock();
    for (const std::function<void()>& action : batch) action();
  }

  bool until(const std::function<bool()>& done) {
    return eventually(done, [this] { runPending(); });
  }

 private:
  std::mutex mutex_;
  std::deque<std::function<void()>> queue_;
};

}  // namespace parlor::test
