#include "base/background.hpp"

#include <utility>

namespace parlor {

void Background::run(std::function<void()> job) {
  threads_.remove_if([](const Thread& thread) { return thread.finished.load(); });
  Thread& added = threads_.emplace_back();
  added.thread = std::jthread([&added, job = std::move(job)]() mutable {
    job();
    job = nullptr;  // What it holds may be slow to destroy, and joining this thread must not be.
    added.finished = true;
  });
}

Dispatcher Background::dispatcher(std::stop_token unwanted) const {
  return [dispatch = dispatcher_, unwanted = std::move(unwanted)](std::function<void()> action) {
    if (unwanted.stop_requested()) return;
    dispatch([unwanted, action = std::move(action)] {
      if (!unwanted.stop_requested()) action();
    });
  };
}

void Interest::renew() { std::exchange(source_, {}).request_stop(); }

}  // namespace parlor
