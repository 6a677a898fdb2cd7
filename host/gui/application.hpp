#pragma once

#include "storage/session.hpp"

namespace parlor::gui {

/// wxWidgets, started and ready for windows, for as long as this lives.
class Application {
 public:
  /// Throws an Error if there is no display.
  Application();
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;
  ~Application();

  /// Handles events until the last window has closed.
  static void run();
};

/// Opens Parlor's window, and returns when it is closed.
void runWindow(WindowStart start);

}  // namespace parlor::gui
