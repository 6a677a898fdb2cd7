// parlor-painter: turns SVG into pixels, confined, in a process that the host can kill.
#include <cstdio>

#include "painter/svg.hpp"
#include "runner/confinement.hpp"
#include "runner/host_link.hpp"

int main(int argc, char** /*argv*/) {
  using namespace parlor;
  if (argc != 2) {
    std::fputs("parlor starts this program by itself.\n", stderr);
    return 2;
  }
  try {
    confinement::dieWithHost();
    confinement::enter(
        {"/etc/fonts", "/usr/share/fonts", "/usr/share/fontconfig", "/usr/local/share/fonts", "/var/cache/fontconfig"});
    runner::Inbox inbox;
    while (const auto request = inbox.next()) {
      const auto* paint = std::get_if<protocol::Paint>(&request->body);
      if (paint != nullptr)
        runner::send(request->id, renderSvg(paint->svg, paint->width, paint->height, paint->currentColor));
    }
  } catch (const std::exception& error) {
    runner::die(error.what());
  }
}
