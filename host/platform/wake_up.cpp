#include "platform/wake_up.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <vector>

namespace parlor {

bool await(std::span<Awaited> descriptors, int milliseconds) {
  std::vector<pollfd> polled;
  for (const Awaited& each : descriptors)
    polled.push_back({each.descriptor, static_cast<short>(each.forWritingToo ? POLLIN | POLLOUT : POLLIN), 0});
  const int ready = ::poll(polled.data(), polled.size(), milliseconds);
  for (std::size_t index = 0; index < polled.size(); ++index)
    descriptors[index].readable = (polled[index].revents & ~POLLOUT) != 0;
  return ready > 0;
}

WakeUp::WakeUp() : event_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

void WakeUp::ring() const { ::eventfd_write(event_.get(), 1); }

void WakeUp::clear() const {
  eventfd_t rings = 0;
  ::eventfd_read(event_.get(), &rings);
}

}  // namespace parlor
