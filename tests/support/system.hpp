// Scratch folders, and real processes.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "platform/places.hpp"

namespace parlor::test {

using Environment = std::map<std::string, std::string>;

/// An empty home for Parlor, which goes when this does.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  Path operator/(const Path& name) const { return root_ / name; }
  Places places() const;
  Environment environment() const;

  Path write(const Path& name, std::string_view bytes) const;
  /// Copies a plugin into the plugins folder, in place as `cp` does.
  Path drop(const Path& plugin, const std::string& name = {}) const;

 private:
  Path root_;
};

struct Finished {
  int status = 0;  ///< 128 and the signal's number, if a signal ended it.
  std::string out;
  std::string err;
};

class Process {
 public:
  /// An empty value takes a variable away. `prepare` runs in the child, just before the program.
  Process(const std::vector<std::string>& command, const Environment& environment, void (*prepare)() = nullptr);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t pid() const { return pid_; }
  Finished wait();

 private:
  Descriptor out_;
  Descriptor err_;
  pid_t pid_ = 0;
};

Finished run(const std::vector<std::string>& command, const Environment& environment = {});

/// Polls until `done`, and returns whether that came. The limit only keeps a broken test from hanging.
bool eventually(const std::function<bool()>& done, const std::function<void()>& meanwhile = {});

/// From now on, the kernel answers this call with `error`, in this thread and all that it starts.
void failSystemCall(unsigned number, unsigned error);

std::vector<pid_t> childrenOf(pid_t parent);
bool isRunning(pid_t pid);
/// A number from a file of /proc, such as "VmHWM:" from "status".
long procFigure(pid_t pid, const Path& file, const std::string& label);

}  // namespace parlor::test
