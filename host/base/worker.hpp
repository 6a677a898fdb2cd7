#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace parlor {

/// Does jobs in the background, in order, and drops none: its end waits for the last. It is for changes to
/// files, where a Task would let a later job cancel an earlier one.
class Worker {
 public:
  /// `job` must not throw.
  void add(std::function<void()> job);

 private:
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<std::function<void()>> jobs_;
  std::jthread thread_;
};

}  // namespace parlor
