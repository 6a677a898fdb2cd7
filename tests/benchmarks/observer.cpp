#include "benchmarks/observer.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <poll.h>

#include <stdexcept>

namespace parlor::test {

struct Observer::Connection {
  Display* display = XOpenDisplay(nullptr);
  XWindowAttributes window{};
};

Observer::Observer() : connection_(std::make_unique<Connection>()) {
  if (connection_->display == nullptr) throw std::runtime_error("there is no display");
  XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*windowHasGone*/) { return 0; });
  XSelectInput(connection_->display, DefaultRootWindow(connection_->display), SubstructureNotifyMask);
}

Observer::~Observer() { XCloseDisplay(connection_->display); }

void Observer::forget() { XSync(connection_->display, True); }

void Observer::awaitWindow() {
  Display* display = connection_->display;
  pollfd server{ConnectionNumber(display), POLLIN, 0};
  while (XPending(display) > 0 || ::poll(&server, 1, 10'000) > 0) {
    XEvent event;
    XNextEvent(display, &event);
    if (event.type == MapNotify && XGetWindowAttributes(display, event.xmap.window, &connection_->window) != 0 &&
        connection_->window.width > 100)
      return;
  }
  throw std::runtime_error("no window appeared");
}

std::vector<std::uint32_t> Observer::middleBand() const {
  const XWindowAttributes& window = connection_->window;
  XImage* image = XGetImage(connection_->display, window.root, window.x, window.y + window.height * 11 / 20,
                            static_cast<unsigned>(window.width), 1, AllPlanes, ZPixmap);
  std::vector<std::uint32_t> colours;
  for (int x = 0; image != nullptr && x < window.width; ++x) colours.push_back(XGetPixel(image, x, 0) & 0xffffff);
  if (image != nullptr) XDestroyImage(image);
  return colours;
}

}  // namespace parlor::test
