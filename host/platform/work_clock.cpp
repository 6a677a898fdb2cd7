#include "platform/work_clock.hpp"

#include <ctime>
#include <fstream>
#include <utility>

#include "base/text.hpp"

namespace parlor {
namespace {

WorkClock::Duration timeOn(clockid_t clock) {
  timespec time{};
  ::clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// The state follows the program's name, which is in brackets and may hold anything.
char stateOf(pid_t process) {
  std::string line;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), line);
  const std::size_t nameEnd = line.rfind(')');
  return nameEnd == std::string::npos || nameEnd + 2 >= line.size() ? 'S' : line[nameEnd + 2];
}

}  // namespace

WorkClock::Duration WorkClock::lap() {
  const auto now = std::chrono::steady_clock::now();
  if (now - lastLap_ < tick) return {};
  // A lap that comes late shows that this process was not running either.
  const Duration passed = std::min<Duration>(now - std::exchange(lastLap_, now), 2 * tick);
  clockid_t clock{};
  if (::clock_getcpuclockid(process_, &clock) != 0) return passed;
  const Duration before = std::exchange(processorTime_, timeOn(clock));
  state_ = stateOf(process_);
  const bool wantsToRun = state_ == 'R' || state_ == 'D';
  return wantsToRun ? std::min(passed, processorTime_ - before) : passed;
}

WorkClock::Duration workOfThisThread() { return timeOn(CLOCK_THREAD_CPUTIME_ID); }

}  // namespace parlor
