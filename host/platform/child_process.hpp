#pragma once

#include <sys/types.h>

#include <string>

#include "platform/files.hpp"

namespace parlor {

struct Launch {
  Path program;
  /// Unconfined, a helper keeps our environment and standard error, and may take as long as it likes.
  bool confined = true;
  int handedOver = -1;  ///< A descriptor to hand over, if any. The caller keeps it.
};

/// A helper process. It inherits nothing but its socket, what is handed over and a pipe for its output. The kernel
/// kills it when the thread that started it ends.
class ChildProcess {
 public:
  explicit ChildProcess(const Launch& launch);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  int socket() const { return socket_.get(); }
  int output() const { return output_.get(); }

  /// Sends as much as the socket takes without waiting, and returns how much that was.
  std::size_t send(std::string_view bytes) const;

  /// For a process that has hung up: waits for it to end, and says how it did.
  std::string causeOfDeath();

 private:
  int killAndReap();

  Descriptor socket_;
  Descriptor output_;
  pid_t pid_ = 0;
};

}  // namespace parlor
