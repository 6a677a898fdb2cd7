#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "catalog/connection.hpp"
#include "core/error.hpp"

namespace parlor {

struct RunnerPolicy {
  Path program;
  bool confined = true;
  int attempts = 1;  ///< How many runners may fail at one request before that is reported.
};

/// A sealed copy of a plugin's bytes, and a runner for it that is restarted when it dies. Whatever happens
/// to the file afterwards, this plays on. Any threads may call it at once.
class Plugin {
 public:
  static constexpr std::size_t mostMegabytes = 256;

  /// Throws an Error that says what is wrong with the file. It does not load it yet.
  Plugin(Path file, RunnerPolicy policy);

  /// Loads it, and returns its games. Throws an Error, or a Hang, that says why it cannot be used.
  std::vector<GameInfo> describe(const Attention& attention = {});

  /// See Connection::call.
  template <class Request>
  typename Request::Reply call(const Request& request, const Attention& attention) {
    for (int attempt = 1;; ++attempt) {
      try {
        return liveRunner()->call(request, attention);
      } catch (const Fault&) {
        if (attempt >= policy_.attempts) throw;
      }
    }
  }

  const Path& file() const { return file_; }

  /// The sealed copy.
  std::string bytes() const;

  /// The last of what it printed.
  std::string output() const;

 private:
  std::shared_ptr<Connection> liveRunner();

  const Path file_;
  const RunnerPolicy policy_;
  Descriptor sealed_;
  mutable std::mutex mutex_;
  std::shared_ptr<Connection> runner_;
};

}  // namespace parlor
