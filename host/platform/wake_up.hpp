// Waiting for several descriptors at once.
#pragma once

#include <span>
#include <string_view>

#include "platform/files.hpp"

namespace parlor {

struct Awaited {
  int descriptor = -1;  ///< -1 is passed over.
  bool forWritingToo = false;
  bool readable = false;  ///< Set by `await`; also when the other end has gone.
};

inline constexpr int forEver = -1;

/// Returns whether any was ready before the time was up.
bool await(std::span<Awaited> descriptors, int milliseconds);

/// Lets one thread end another's `await`.
class WakeUp {
 public:
  WakeUp();

  int descriptor() const { return event_.get(); }
  void ring() const;
  void clear() const;

 private:
  Descriptor event_;
};

}  // namespace parlor
