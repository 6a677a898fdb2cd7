#include "catalog/connection.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace parlor {

using protocol::Message;
using protocol::Reply;
using protocol::Request;

namespace {

constexpr std::size_t keptOutput = 16'384;

[[noreturn]] void throwFailure(const protocol::Failure& failure) {
  if (failure.pluginsFault) throw Fault(oneLine(failure.text));
  throw Error(oneLine(failure.text));
}

// Rethrowing one exception object on several threads would have them share it.
[[noreturn]] void throwCopyOf(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const Hang& hang) {
    throw Hang(std::string(hang.what()));
  } catch (const Fault& fault) {
    throw Fault(std::string(fault.what()));
  } catch (const std::exception& other) {
    throw Error(std::string(other.what()));
  }
}

}  // namespace

Connection::Connection(Launch launch, std::chrono::seconds patience)
    : launch_(std::move(launch)),
      patience_(patience),
      wakeUp_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

Connection::~Connection() {
  thread_.request_stop();
  ::eventfd_write(wakeUp_.get(), 1);
}

bool Connection::isAlive() const {
  const std::scoped_lock lock(mutex_);
  return !death_;
}

std::string Connection::output() const {
  const std::scoped_lock lock(mutex_);
  return printable(output_);
}

Reply Connection::exchange(Request request, const Attention& attention) {
  std::unique_lock lock(mutex_);
  const std::uint32_t id = ++lastId_;
  const bool loads = std::holds_alternative<protocol::Describe>(request);
  post(protocol::encode(Message<Request>{id, std::move(request)}));
  Pending& pending = pending_[id] = {Clock::now() + patience_, !loads};
  while (changed_.wait(lock, attention.stop, [&] { return pending.reply || pending.progress || death_; })) {
    if (const auto progress = std::exchange(pending.progress, std::nullopt)) {
      lock.unlock();
      if (attention.progress) attention.progress(*progress);
      lock.lock();
      if (attention.stop.stop_requested()) break;
      continue;
    }
    std::optional<Reply> reply = std::move(pending.reply);
    pending_.erase(id);
    if (!reply) throwCopyOf(death_);
    return std::move(*reply);
  }
  // It stays pending, so that a plugin that will not stop is still timed out.
  pending.abandoned = true;
  pending.canBeExtended = false;
  if (pending.reply) pending_.erase(id);
  post(protocol::encode(Message<Request>{id, protocol::Cancel{}}));
  throw Cancelled();
}

void Connection::throwUnexpected(const Reply& reply) {
  if (const auto* failure = std::get_if<protocol::Failure>(&reply)) throwFailure(*failure);
  throw Fault(tr("sent garbage in place of an answer"));
}

void Connection::post(const std::string& frame) {
  outbox_ += frame;
  ::eventfd_write(wakeUp_.get(), 1);
}

void Connection::run(const std::stop_token& stop) {
  std::optional<ChildProcess> child;
  std::exception_ptr death;
  try {
    converse(child.emplace(launch_), stop);
  } catch (const std::exception&) {
    death = std::current_exception();
  }
  if (child) drainOutput(*child);
  child.reset();
  const std::scoped_lock lock(mutex_);
  death_ = std::move(death);
  changed_.notify_all();
}

void Connection::converse(ChildProcess& child, const std::stop_token& stop) {
  bool hasOutput = true;
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    const ssize_t sent = outbox_.empty() ? 0 : ::send(child.socket(), outbox_.data(), outbox_.size(), MSG_NOSIGNAL);
    if (sent > 0) outbox_.erase(0, static_cast<std::size_t>(sent));
    std::array<pollfd, 3> watched{{{child.socket(), static_cast<short>(outbox_.empty() ? POLLIN : POLLIN | POLLOUT), 0},
                                   {hasOutput ? child.output() : -1, POLLIN, 0},
                                   {wakeUp_.get(), POLLIN, 0}}};
    const int wait = millisecondsToWait();
    lock.unlock();
    ::poll(watched.data(), watched.size(), wait);
    eventfd_t ignored = 0;
    if (watched[2].revents != 0) ::eventfd_read(wakeUp_.get(), &ignored);
    if (watched[1].revents != 0) hasOutput = drainOutput(child);
    if ((watched[0].revents & ~POLLOUT) != 0) receive(child);
    if (wait == 0) {
      lock.lock();
      if (millisecondsToWait() == 0) throw Hang(tr("stopped responding: no sign of life for {} s", patience_.count()));
    }
  }
}

int Connection::millisecondsToWait() const {
  auto first = Clock::time_point::max();
  for (const auto& [id, pending] : pending_)
    if (!pending.reply) first = std::min(first, pending.deadline);
  if (first == Clock::time_point::max() || !launch_.confined) return -1;
  return std::max(0, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(first - Clock::now()).count()));
}

void Connection::receive(ChildProcess& child) {
  std::array<char, 65'536> bytes;
  const ssize_t count = ::read(child.socket(), bytes.data(), bytes.size());
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) return;
  if (count <= 0) throw Fault(child.causeOfDeath());
  decoder_.feed({bytes.data(), static_cast<std::size_t>(count)});
  while (auto message = decoder_.next()) deliver(std::move(*message));
}

void Connection::deliver(Message<Reply> message) {
  const std::scoped_lock lock(mutex_);
  const auto found = pending_.find(message.id);
  if (found == pending_.end() || found->second.reply) throwUnexpected(message.body);
  Pending& pending = found->second;
  if (auto* progress = std::get_if<protocol::Progress>(&message.body)) {
    if (pending.canBeExtended) pending.deadline = Clock::now() + patience_;
    progress->done = progress->done >= 0 ? std::min(progress->done, 1.0) : 0;
    pending.progress = std::move(*progress);
  } else if (pending.abandoned) {
    pending_.erase(found);
  } else {
    pending.reply = std::move(message.body);
  }
  changed_.notify_all();
}

// An unread pipe would block the helper. Returns false once there can be no more.
bool Connection::drainOutput(const ChildProcess& child) {
  std::array<char, 65'536> bytes;
  const ssize_t count = ::read(child.output(), bytes.data(), bytes.size());
  if (count <= 0) return count < 0;
  const std::scoped_lock lock(mutex_);
  output_.append(bytes.data(), static_cast<std::size_t>(count));
  if (output_.size() > keptOutput) output_.erase(0, output_.size() - keptOutput);
  return true;
}

}  // namespace parlor
