#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <stop_token>

#include "core/error.hpp"

namespace parlor::engine {

/// Whoever waits for a long piece of work.
struct Watcher {
  std::stop_token stop;
  /// Hears often, from any thread, what share is done. It must not throw.
  std::function<void(double done)> progress = [](double /*done*/) {};

  /// Reports progress; throws Cancelled if the work is no longer wanted.
  void checkIn(double done) const {
    if (stop.stop_requested()) throw Cancelled();
    progress(done);
  }
};

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

/// How much one thread may do: until a time on a stopwatch, and so much work, counted in moves made.
class Budget {
 public:
  static constexpr double noTimeLimit = std::numeric_limits<double>::infinity();
  static constexpr std::int64_t noWorkLimit = std::numeric_limits<std::int64_t>::max();

  Budget(const Watcher& watcher, Stopwatch stopwatch, double seconds, std::int64_t work = noWorkLimit)
      : watcher_(&watcher), stopwatch_(stopwatch), seconds_(seconds), work_(work) {}

  /// False once the budget is used up. Throws Cancelled if the work is no longer wanted.
  bool spend(std::int64_t work) {
    work_ -= work;
    return (untilLook_ -= work) > 0 ? work_ > 0 : look();
  }

  /// Ends the budget early, as soon as `token` is stopped.
  void endWith(std::stop_token token) { endEarly_ = std::move(token); }

 private:
  // Reading the clock costs as much as several moves of a fast game, so the stride adapts to the game.
  bool look() {
    const double now = stopwatch_.seconds();
    stride_ = now - lastLook_ < 0.0005 ? stride_ * 2 : std::max<std::int64_t>(stride_ / 4, 1);
    untilLook_ = stride_;
    lastLook_ = now;
    watcher_->checkIn(now / seconds_);
    if (now >= seconds_ || endEarly_.stop_requested()) work_ = 0;
    return work_ > 0;
  }

  const Watcher* watcher_;
  Stopwatch stopwatch_;
  double seconds_;
  std::int64_t work_;
  std::stop_token endEarly_;
  std::int64_t stride_ = 1;
  std::int64_t untilLook_ = 1;
  double lastLook_ = 0;
};

}  // namespace parlor::engine
