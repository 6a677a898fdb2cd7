#include "platform/console.hpp"

#include <unistd.h>

#include <csignal>

namespace parlor {

Interruption::Interruption() {
  sigset_t signals;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGINT);
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  listener_ = std::jthread([this, signals] {
    int signal = 0;
    ::sigwait(&signals, &signal);
    source_.request_stop();
  });
}

Interruption::~Interruption() { ::pthread_kill(listener_.native_handle(), SIGINT); }

void surviveFileSizeLimit() { std::signal(SIGXFSZ, SIG_IGN); }

bool errorsGoToTerminal() { return ::isatty(STDERR_FILENO) != 0; }

}  // namespace parlor
