#pragma once

#include <functional>
#include <future>
#include <memory>
#include <string>
#include <thread>

#include "catalog/connection.hpp"
#include "core/error.hpp"

namespace parlor {

/// Runs a function later, on the thread that owns the match. Any thread may call it.
using Dispatcher = std::function<void(std::function<void()>)>;

struct Trouble {
  std::string text;
  bool pluginsFault = false;
};

/// Does one blocking job at a time in the background, and reports on the owner's thread. Once a job is
/// cancelled or replaced, or the task is destroyed, nothing more is heard of it.
class Task {
 public:
  using Failed = std::function<void(const Trouble&)>;

  explicit Task(Dispatcher dispatcher) : dispatcher_(std::move(dispatcher)) {}

  /// Calls `work(attention)` in the background, and then `done` with its result, or `failed`.
  template <class Work, class Done>
  void start(Work work, Done done, const Failed& failed, const std::function<void(double)>& progress = {}) {
    launch(
        [work = std::move(work), done = std::move(done)](const Attention& attention) -> Report {
          return [done, result = work(attention)]() mutable { done(std::move(result)); };
        },
        failed, progress);
  }

  /// Waits a moment, and reports at once if the job ends by then. Most do, and so behave like plain calls.
  /// The report may destroy the task.
  void hurry();

  void cancel() { job_.reset(); }
  bool isRunning() const { return job_ != nullptr; }

 private:
  using Report = std::function<void()>;

  struct Job {
    std::future<Report> report;
    std::jthread thread;
  };

  void launch(std::function<Report(const Attention&)> work, Failed failed, std::function<void(double)> progress);
  void finish();

  Dispatcher dispatcher_;
  std::shared_ptr<Job> job_;
};

}  // namespace parlor
