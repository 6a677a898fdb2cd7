#include "runner/server.hpp"

#include <unistd.h>

#include <atomic>
#include <map>
#include <memory>
#include <thread>

#include "core/text.hpp"
#include "engine/simulate.hpp"
#include "engine/think.hpp"
#include "runner/host_link.hpp"
#include "runner/replayer.hpp"

namespace parlor::runner {
namespace {

using namespace protocol;
using engine::Watcher;
using inspect::State;

Watcher watcherFor(std::uint32_t id, std::stop_token stop = {}) {
  constexpr double interval = 0.1;
  auto nextReport = std::make_shared<std::atomic<double>>(interval);
  return {std::move(stop), [id, nextReport, stopwatch = engine::Stopwatch()](double done) {
            const double now = stopwatch.seconds();
            if (now < *nextReport) return;
            *nextReport = now + interval;
            send(id, Progress{done});
          }};
}

/// Runs `work`. If it throws, that is the request's reply.
template <class Work>
void reportingFailure(std::uint32_t id, Work work) {
  try {
    work();
  } catch (const Cancelled&) {
    send(id, Failure{});
  } catch (const inspect::Flaw& flaw) {
    send(id, Failure{true, tr("broke a rule of the SDK: {}", flaw.what())});
  } catch (const std::bad_alloc&) {
    die(tr("ran out of memory"));
  } catch (const std::exception& error) {
    send(id, Failure{false, error.what()});
  }
}

class Server {
 public:
  explicit Server(const std::vector<inspect::Game>& games) : games_(games), replayer_(games) {}

  void handle(const Message<Request>& request) {
    id_ = request.id;
    std::erase_if(jobs_, [](const auto& job) { return job.second.finished.load(); });
    reportingFailure(id_, [&] { std::visit([this](const auto& body) { this->answer(body); }, request.body); });
  }

 private:
  struct Job {
    std::atomic<bool> finished = false;
    std::jthread thread;
  };

  void answer(const Cancel& /*request*/) {
    if (const auto job = jobs_.find(id_); job != jobs_.end()) job->second.thread.request_stop();
  }

  void answer(const Describe& /*request*/) {
    Description description;
    for (const inspect::Game& game : games_) description.games.push_back(game.info);
    send(id_, description);
  }

  void answer(const Replay& request) {
    replayer_.reach(request.position, request.seed, watcherFor(id_));
    send(id_, replayer_.snapshot());
  }

  void answer(const Preview& request) {
    State state = reach(request.position);
    if (const std::optional<Move> move = state.findMove(request.move)) state.makeMove(*move);
    send(id_, inspect::readView(state));
  }

  void answer(const Sample& request) {
    const inspect::Game& game = replayer_.game(request.game);
    send(id_, inspect::readView(engine::typicalPosition(State(game, inspect::defaultOptions(game.info)))));
  }

  void answer(const Think& request) {
    start([state = reach(request.position), search = request.search](const Watcher& watcher) {
      return engine::think(state, search, watcher);
    });
  }

  void answer(const Perft& request) {
    start([state = reach(request.position), depth = request.depth](const Watcher& watcher) {
      return Counts{engine::perft(state, depth, watcher)};
    });
  }

  void answer(const Simulate& request) {
    start([state = reach(request.position), tournament = request.tournament](const Watcher& watcher) {
      return engine::simulate(state, tournament, watcher);
    });
  }

  // Every step is reported, so that the host knows the way to a crash.
  void answer(const Check& request) {
    const auto report = [this](const inspect::Route& route) { send(id_, Progress{0, route}); };
    send(id_, Findings{inspect::Checker(replayer_.game(request.game), request.seed, report).run()});
  }

  static void answer(const Paint& /*request*/) { throw Error("only parlor-painter paints"); }

  State reach(const Position& position) { return replayer_.reach(position, std::nullopt, watcherFor(id_)); }

  template <class Work>
  void start(Work work) {
    Job& job = jobs_[id_];
    job.thread =
        std::jthread([id = id_, &job, work = std::optional(std::move(work))](const std::stop_token& stop) mutable {
          reportingFailure(id, [&] { send(id, (*work)(watcherFor(id, stop))); });
          work.reset();
          job.finished = true;
        });
  }

  const std::vector<inspect::Game>& games_;
  Replayer replayer_;
  std::map<std::uint32_t, Job> jobs_;
  std::uint32_t id_ = 0;  // of the request in hand
};

}  // namespace

void serve(const std::vector<inspect::Game>& games) {
  Server server(games);
  Inbox inbox;
  while (const auto request = inbox.next()) server.handle(*request);
  ::_exit(0);  // Nothing of the plugin's is waited for, its destructors included.
}

}  // namespace parlor::runner
