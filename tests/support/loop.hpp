#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "base/stopwatch.hpp"
#include "base/task.hpp"
#include "support/system.hpp"

namespace parlor::test {

/// An event loop for tests that have no window.
class Loop {
 public:
  Dispatcher dispatcher() {
    return [this](std::function<void()> action) {
      const std::scoped_lock lock(mutex_);
      queue_.push_back(std::move(action));
      arrived_.notify_one();
    };
  }

  Background& background() { return background_; }

  bool hasPending() {
    const std::scoped_lock lock(mutex_);
    return !queue_.empty();
  }

  void runPending() {
    std::unique_lock lock(mutex_);
    const std::deque<std::function<void()>> batch = std::exchange(queue_, {});
    lock.unlock();
    for (const std::function<void()>& action : batch) action();
  }

  /// Runs what is pending, after a short wait for something to be.
  void awaitAndRun() {
    std::unique_lock lock(mutex_);
    arrived_.wait_for(lock, std::chrono::milliseconds(5), [this] { return !queue_.empty(); });
    lock.unlock();
    runPending();
  }

  bool until(const std::function<bool()>& done) {
    for (const Stopwatch stopwatch; !done(); awaitAndRun())
      if (stopwatch.seconds() > 60) return false;
    return true;
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<std::function<void()>> queue_;
  Background background_{dispatcher()};
};

}  // namespace parlor::test
