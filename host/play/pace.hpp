#pragma once

#include <chrono>

namespace parlor {

/// How long a match waits for the eye. It has no bearing on how long the computer thinks.
enum class Pace { slow, usual, quick };

inline std::chrono::milliseconds atPace(Pace pace, std::chrono::milliseconds usual) {
  return pace == Pace::slow ? usual * 2 : pace == Pace::quick ? usual / 2 : usual;
}

}  // namespace parlor
