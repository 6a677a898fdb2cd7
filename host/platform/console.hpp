// Signals and the terminal, as a command meets them.
#pragma once

#include <thread>

namespace parlor {

/// Turns Ctrl-C into a stop request. Make it before any other thread starts.
class Interruption {
 public:
  Interruption();
  ~Interruption();

  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::jthread listener_;
};

/// Has a limit on file size give an error to report, like a full disk, and not end the process.
void surviveFileSizeLimit();

bool errorsGoToTerminal();

}  // namespace parlor
