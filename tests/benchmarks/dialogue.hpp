#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "platform/files.hpp"

namespace parlor::test {

/// Another program, which reads commands and prints lines.
class Dialogue {
 public:
  Dialogue(const std::vector<std::string>& command, const Path& home);
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  ~Dialogue();

  /// Sends `commands`, and returns what follows `marker` in the next line that has it.
  std::string ask(const std::string& commands, std::string_view marker);

  /// Reads on to the next line with `end`, and returns what follows `marker` in a line before it, if any has it.
  std::optional<std::string> lastBefore(std::string_view marker, std::string_view end);

 private:
  void readMore();

  Descriptor socket_;
  pid_t pid_ = 0;
  std::string unread_;
};

}  // namespace parlor::test
