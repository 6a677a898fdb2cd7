#pragma once

#include <functional>
#include <stop_token>

#include "base/error.hpp"

namespace parlor {

/// What long work is given, so that it can be followed and cancelled.
struct Progress {
  std::stop_token stop{};
  /// Hears what share is done, from 0 to 1, perhaps on several threads. It must not throw.
  std::function<void(double done)> report = [](double /*done*/) {};

  /// Reports, or throws Cancelled if the work is no longer wanted.
  void checkIn(double done) const {
    if (stop.stop_requested()) throw Cancelled();
    report(done);
  }
};

}  // namespace parlor
