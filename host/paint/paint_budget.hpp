#pragma once

#include "platform/work_clock.hpp"

namespace parlor {

/// Bounds the work that goes into one picture, however much a view asks for. It counts the processor's time on this
/// thread, so a busy or suspended computer takes longer and leaves nothing out.
class PaintBudget {
 public:
  static constexpr std::chrono::milliseconds forAFrame{700};
  static constexpr std::chrono::seconds forAStillPicture{5};

  explicit PaintBudget(WorkClock::Duration allowed = forAFrame) : end_(workOfThisThread() + allowed) {}

  /// Whether one more thing may be painted.
  bool allowsMore() {
    constexpr unsigned itemsBetweenReadings = 8;
    if (++items_ % itemsBetweenReadings == 0) isSpent_ = workOfThisThread() >= end_;
    return !isSpent_;
  }

  /// Whether anything has been left out.
  bool isSpent() const { return isSpent_; }

 private:
  WorkClock::Duration end_;
  unsigned items_ = 0;
  bool isSpent_ = false;
};

}  // namespace parlor
