// It confines a child of the test itself, which a sanitizer's own memory would not survive.
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "platform/confinement.hpp"
#include "support/testing.hpp"

namespace parlor::test {
namespace {

[[noreturn]] void tryControlsOn(const Descriptor& socket) {
  const pid_t self = ::getpid();
  confinement::enter(confinement::Needs::toAccept);
  const int flags = ::fcntl(socket.get(), F_GETFL);
  const bool isNonBlocking = flags >= 0 && ::fcntl(socket.get(), F_SETFL, flags | O_NONBLOCK) == 0;
  const bool maySignal = ::fcntl(socket.get(), F_SETOWN, self) == 0;
  ::_exit(isNonBlocking && !maySignal ? 0 : 1);
}

// From Boost 1.86 on, Asio does this to the socket that the server inherits.
TEST(ConfinedServer, MayMakeItsSocketNonBlockingButNotHaveItSendSignals) {
  const Descriptor socket(::socket(AF_INET, SOCK_STREAM, 0));
  EXPECT_EXIT(tryControlsOn(socket), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace parlor::test
