#pragma once

#include <sys/types.h>

#include <chrono>

namespace parlor {

/// Measures how much time a helper has had to answer in. Time in which this computer slept, or in which the helper
/// waited for a processor or a disk, does not count: a pause is not a hang.
class WorkClock {
 public:
  using Duration = std::chrono::nanoseconds;

  /// While an answer is awaited, `lap` must be called about this often.
  static constexpr std::chrono::milliseconds tick{100};

  explicit WorkClock(pid_t process) : process_(process) {}

  /// The time that the helper has had since the last lap. It is 0 until a tick has passed.
  Duration lap();
  /// Whether a signal such as SIGSTOP was holding the helper at the last lap.
  bool wasStopped() const { return state_ == 'T'; }

 private:
  pid_t process_;
  std::chrono::steady_clock::time_point lastLap_ = std::chrono::steady_clock::now();
  Duration processorTime_{};
  char state_ = 'S';  // This is the letter that /proc gives.
};

/// How long a processor has worked for the calling thread.
WorkClock::Duration workOfThisThread();

}  // namespace parlor
