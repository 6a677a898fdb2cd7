#pragma once

#include <future>
#include <stop_token>
#include <vector>

namespace parlor::engine {

inline constexpr int mostThreads = 64;

/// Runs `work(index, finished)` for each index below `threads`, index 0 on this thread, and waits for all.
/// Any of them may ask `finished` to stop the others. One that throws does so, and its exception comes out.
template <class Work>
void inParallel(int threads, Work work) {
  std::stop_source finished;
  const auto run = [&](int index) {
    try {
      work(index, finished);
    } catch (...) {
      finished.request_stop();
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  try {
    for (int index = 1; index < threads; ++index) helpers.push_back(std::async(std::launch::async, run, index));
  } catch (const std::system_error&) {
    // The system gives no more threads. Work is shared out as it goes, so those that started will do it all.
  }
  run(0);
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace parlor::engine
