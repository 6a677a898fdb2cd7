#include "runner/host_link.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>

#include "core/files.hpp"
#include "core/text.hpp"

namespace parlor::runner {

using protocol::Message;
using protocol::Reply;
using protocol::socketDescriptor;

std::optional<Message<protocol::Request>> Inbox::next() {
  while (true) {
    if (auto message = decoder_.next()) return message;
    std::array<char, 65'536> bytes;
    const ssize_t count = TEMP_FAILURE_RETRY(::read(socketDescriptor, bytes.data(), bytes.size()));
    if (count <= 0) return std::nullopt;
    decoder_.feed({bytes.data(), static_cast<std::size_t>(count)});
  }
}

void send(std::uint32_t id, Reply reply) {
  static std::mutex mutex;
  const std::string frame = protocol::encode(Message<Reply>{id, std::move(reply)});
  const std::scoped_lock lock(mutex);
  if (!writeAll(socketDescriptor, frame)) ::_exit(1);
}

void die(const std::string& reason) {
  send(0, protocol::Failure{true, reason});
  ::_exit(1);
}

void reportStackOverflow() {
  // Static, because a signal handler can be given nothing and may allocate nothing.
  static const std::string lastWords =
      protocol::encode(Message<Reply>{0, protocol::Failure{true, tr("crashed: it overflowed its stack")}});
  static const auto top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  static rlimit size{};
  static std::array<char, 65'536> spareStack;
  ::getrlimit(RLIMIT_STACK, &size);
  const stack_t spare{spareStack.data(), 0, spareStack.size()};
  ::sigaltstack(&spare, nullptr);

  struct sigaction action {};
  action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
  action.sa_sigaction = [](int signal, siginfo_t* info, void* /*context*/) {
    const std::uintptr_t depth = top - reinterpret_cast<std::uintptr_t>(info->si_addr);
    if (depth > size.rlim_cur / 2 && depth < size.rlim_cur * 2) writeAll(socketDescriptor, lastWords);
    ::raise(signal);
  };
  ::sigaction(SIGSEGV, &action, nullptr);
}

}  // namespace parlor::runner
