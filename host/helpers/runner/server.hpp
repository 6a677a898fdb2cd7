#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <thread>

#include "helpers/runner/memory_keeper.hpp"
#include "helpers/runner/replayer.hpp"
#include "helpers/runner/school.hpp"
#include "helpers/runner/weights_keeper.hpp"
#include "protocol/host_link.hpp"

namespace parlor::runner {

/// Answers the host's requests about one plugin's games. Requests are taken in order, but each search gets a thread
/// of its own, so that views are still served while it runs.
class Server {
 public:
  Server(const inspect::Library& library, protocol::HostLink& host);

  /// Serves until the host hangs up, and then calls `hungUp` on another thread. If that returns, so does this, once
  /// the plugin lets it.
  void serve(const std::function<void()>& hungUp = [] {});

 private:
  using Request = protocol::Message<protocol::Request>;

  struct Job {
    std::atomic<bool> finished = false;
    std::jthread thread;
  };

  /// Queues requests, takes in cancellations, and sends heartbeats. It never calls the plugin, so it is never stuck.
  void listen();
  std::optional<Request> nextRequest();
  Progress progressOf(std::uint32_t id);
  void finish(std::uint32_t id, const std::function<protocol::Reply()>& work);

  void handle(const Request& request);
  template <class Body>
  void startSearch(std::uint32_t id, const Body& request);
  protocol::Reply search(const protocol::Think& request, const inspect::State& root, const Progress& progress);
  protocol::Reply search(const protocol::ThinkBlind& request, const inspect::State& start, const Progress& progress);
  static protocol::Reply search(const protocol::Perft& request, const inspect::State& root, const Progress& progress);
  protocol::Reply search(const protocol::Simulate& request, const inspect::State& root, const Progress& progress);
  protocol::Reply search(const protocol::Learn& request, const inspect::State& start, const Progress& progress);
  protocol::Reply search(const protocol::Trial& request, const inspect::State& start, const Progress& progress);
  static protocol::Reply search(const protocol::Measure& request, const inspect::State& root, const Progress& progress);
  protocol::Reply search(const protocol::Calibrate& request, const inspect::State& root, const Progress& progress);
  protocol::Reply answer(const Request& request, const Progress& progress);

  const inspect::Library& library_;
  protocol::HostLink& host_;
  Replayer replayer_;
  MemoryKeeper memory_;
  WeightsKeeper weights_;
  School school_;

  std::mutex mutex_;
  std::condition_variable queued_;
  std::deque<Request> queue_;
  std::map<std::uint32_t, std::stop_source> unanswered_;
  bool closed_ = false;

  std::list<Job> searches_;
};

}  // namespace parlor::runner
