// Watching the X server, as a user's eyes would.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace parlor::test {

class Observer {
 public:
  Observer();
  ~Observer();

  /// Forgets the windows that have appeared so far.
  void forget();
  /// Waits until the window manager shows another window.
  void awaitWindow();
  /// The colours of a band across the middle of that window.
  std::vector<std::uint32_t> middleBand() const;

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace parlor::test
