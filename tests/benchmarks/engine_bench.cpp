// The speed of search, through the real plugins in real runners, against a hand-tuned loop in the same run.
#include <benchmark/benchmark.h>
#include <unistd.h>

#include "benchmarks/baseline.hpp"
#include "benchmarks/report.hpp"
#include "support/product.hpp"
#include "support/system.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

std::map<std::string, std::vector<double>> rates;

/// `work` does some number of things, and returns how many.
void addRate(const std::string& name, std::function<std::uint64_t()> work) {
  const auto measure = [name, work = std::move(work)](benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
      std::uint64_t count = 0;
      const double seconds = secondsFor([&] { count = work(); });
      rates[name].push_back(static_cast<double>(count) / seconds);
      state.SetItemsProcessed(static_cast<std::int64_t>(count));
    }
  };
  benchmark::RegisterBenchmark(name.c_str(), measure)
      ->Iterations(1)
      ->Repetitions(15)
      ->UseRealTime()
      ->DisplayAggregatesOnly()
      ->Unit(benchmark::kMillisecond);
}

void reportSolve(const std::string& game, const Settings& options, const std::string& title, const std::string& time,
                 const std::string& memory = {}) {
  const std::vector<pid_t> before = childrenOf(::getpid());
  const LoadedMatch start = position(game, "", options);
  report("solve " + title, secondsFor([&] { think(start, {.goal = Goal::solve, .threads = allCores()}); }), "s", time);
  for (const pid_t runner : childrenOf(::getpid()))
    if (std::ranges::count(before, runner) == 0)
      report("  its runner's peak memory", static_cast<double>(procFigure(runner, "status", "VmHWM:")) / 1024, "MB",
             memory);
}

double secondsToStop(const LoadedMatch& start, Goal goal, std::chrono::milliseconds after) {
  const pid_t runner = childrenOf(::getpid()).back();
  std::jthread search([&](const std::stop_token& stop) {
    try {
      start.rules.think(start.state.position(), {.goal = goal, .seconds = 60, .threads = allCores()}, {stop});
    } catch (const Cancelled&) {
    }
  });
  std::this_thread::sleep_for(after);
  return secondsFor([&] {
    search = {};
    eventually([&] { return procFigure(runner, "status", "Threads:") == runnerThreadsAtRest; });
  });
}

void reportStop(const std::string& game, const Settings& options, Goal goal) {
  double slowest = 0;
  for (const int after : {20, 100, 300, 700, 1500})
    slowest = std::max(slowest, secondsToStop(position(game, "", options), goal, std::chrono::milliseconds(after)));
  report(fmt::format("stop a {} of {}, slowest of 5", goal == Goal::solve ? "solve" : "search", game), slowest * 1000,
         "ms", "at most 50");
}

void reportRates() {
  const auto rate = [](const char* name) { return rates.contains(name) ? median(rates[name]) : NAN; };
  report("baseline: random four-in-a-row games a second", rate("baseline") / 1e6, "M");
  report("random four-in-a-row games, one thread / baseline", rate("games/four-in-a-row") / rate("baseline"), "x",
         "at least 0.7");
  report("Monte Carlo simulations, one thread / baseline's games", rate("simulations/1") / rate("baseline"), "x",
         "at least 0.167");
  report("Monte Carlo simulations, two threads / one", rate("simulations/2") / rate("simulations/1"), "x",
         "at least 1.7");
  report("random games of 15x15 five in a row a second, one thread", rate("games/tictactoe-15x15") / 1e3, "k");
}

}  // namespace

int main(int argc, char** argv) {
  constexpr std::uint64_t games = 4'000'000;
  addRate("baseline", [] {
    Baseline baseline;
    std::uint64_t discs = 0;
    for (std::uint64_t game = 0; game < games; ++game) discs += static_cast<std::uint64_t>(baseline.play());
    if (std::abs(static_cast<double>(discs) / games - 21.3) > 0.1)
      throw Error("the baseline does not play four in a row");
    return games;
  });
  addRate("games/tictactoe-15x15", [] {
    simulate(position("tictactoe", "", size(15, 15, 5)), {.games = games / 50});
    return games / 50;
  });
  addRate("games/four-in-a-row", [] {
    simulate(position("four-in-a-row"), {.games = games});
    return games;
  });
  for (const int threads : {1, 2}) {
    addRate(fmt::format("simulations/{}", threads), [threads] {
      return think(position("four-in-a-row"), {.simulations = 1'000'000ULL * threads, .threads = threads}).simulations;
    });
  }
  // Taking turns, so that a busy moment on the machine does not fall on one side of a ratio.
  std::string interleave = "--benchmark_enable_random_interleaving";
  std::vector<char*> words(argv, argv + argc);
  words.push_back(interleave.data());
  benchmark::Initialize(&++argc, words.data());
  benchmark::RunSpecifiedBenchmarks();
  reportRates();
  if (!benchmark::GetBenchmarkFilter().empty()) return 0;

  reportSolve("chomp", size(14, 14), "chomp 14x14", "at most 0.5", "at most 32");
  reportSolve("chomp", size(16, 16), "chomp 16x16", "at most 10", "under 128");
  reportSolve("tictactoe", size(4, 4, 4), "tictactoe 4,4,4", "under 2");
  reportSolve("tictactoe", size(5, 5, 3), "tictactoe 5,5,3", "under 2");
  reportSolve("pig", {}, "Pig to 100", "under 60", "under 1024");
  reportStop("breakthrough", {}, Goal::chooseMove);
  reportStop("tictactoe", size(15, 15, 5), Goal::solve);
  reportStop("chomp", size(16, 16), Goal::chooseMove);
  report("a move at level best in breakthrough",
         secondsFor([] { think(position("breakthrough"), {.threads = allCores()}); }), "s", "about 1 at most");
}
