#pragma once

#include <cstdint>
#include <limits>

#include "base/progress.hpp"
#include "base/stopwatch.hpp"

namespace parlor::engine {

inline constexpr double noTimeLimit = std::numeric_limits<double>::infinity();

/// The time that a piece of work may take, and how much of it is gone.
struct Allowance {
  const Progress& progress;
  double seconds = noTimeLimit;
  /// Goes by what the work is reckoned to cost and not by the clock, so that it always ends at the same point.
  /// Only one thread may then spend it.
  bool reckoned = false;
  Stopwatch stopwatch{};
  std::int64_t reckonedNanos = 0;

  double secondsGone() const { return reckoned ? static_cast<double>(reckonedNanos) / 1e9 : stopwatch.seconds(); }
};

/// One thread's part of an Allowance: it lasts until some share of that is gone.
class Budget {
 public:
  explicit Budget(Allowance& allowance, double share = 1) : allowance_(&allowance), end_(allowance.seconds * share) {}

  /// Counts work that is reckoned to take `nanos`. False once the budget is used up. Throws Cancelled if the work
  /// is no longer wanted.
  bool spend(std::int64_t nanos) { return (unaccounted_ += nanos) < stride ? !usedUp_ : account(); }

  /// Ends the budget early, as soon as `token` is stopped.
  void endWith(std::stop_token token) { endEarly_ = std::move(token); }

 private:
  // Reading the clock costs as much as several moves of a fast game, so it is done only this often.
  static constexpr std::int64_t stride = 200'000;

  bool account() {
    if (allowance_->reckoned) allowance_->reckonedNanos += unaccounted_;
    unaccounted_ = 0;
    const double gone = allowance_->secondsGone();
    allowance_->progress.checkIn(gone / allowance_->seconds);
    usedUp_ = gone >= end_ || endEarly_.stop_requested();
    return !usedUp_;
  }

  Allowance* allowance_;
  double end_;
  std::stop_token endEarly_;
  std::int64_t unaccounted_ = 0;
  bool usedUp_ = false;
};

}  // namespace parlor::engine
