// The window as a Wayland client. Weston runs on the test's own X display, through which it gets its keys.
#include <gtk/gtk.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "window/driver.hpp"

namespace parlor::test {
namespace {

/// A socket's file appears a moment before it takes connections.
bool isListening(const Path& socket) {
  sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
  socket.string().copy(address.sun_path, sizeof address.sun_path - 1);
  const int client = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const bool connected = ::connect(client, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  ::close(client);
  return connected;
}

class Weston {
 public:
  Weston() {
    const Path socket = Path(std::getenv("XDG_RUNTIME_DIR")) / "weston";
    EXPECT_TRUE(eventually([&] { return isListening(socket); }));
    ::setenv("WAYLAND_DISPLAY", socket.c_str(), 1);
    ::setenv("GDK_BACKEND", "wayland", 1);
  }

 private:
  Process compositor_{{"weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=weston",
                       "--width=1200", "--height=840"},
                      {}};
};

class Wayland : private Weston, public Window {
 protected:
  void SetUp() override { ASSERT_STREQ(G_OBJECT_TYPE_NAME(gdk_display_get_default()), "GdkWaylandDisplay"); }
};

TEST_F(Wayland, TabToTheBoardShowsItsFocusRing) {
  launch("craps");
  ASSERT_EQ(grid().shownOverlays().focus, "");
  type("shift+Tab");
  EXPECT_TRUE(until([&] { return !grid().shownOverlays().focus.empty(); }));
}

TEST_F(Wayland, AWholeGameIsPlayedAndItsDialogsOpen) {
  launch("tictactoe");
  type("Return Down Return Up Right Return Down Return Up Right Return");
  ASSERT_TRUE(awaitMoves("a1 a2 b1 b2 c1"));
  for (const char* item : {"Game/Options…", "Game/History…", "Help/Rules"})
    inDialog(item, [&](wxDialog& /*dialog*/) { type("Escape"); });
}

}  // namespace
}  // namespace parlor::test
