// How fast the computer learns and judges, and how much stronger that makes it. Words on the command line pick the
// parts whose names begin with them.
#include <unistd.h>

#include <thread>

#include "benchmarks/duel.hpp"
#include "benchmarks/report.hpp"
#include "engine/learning/quick_player.hpp"
#include "engine/net/weights_file.hpp"
#include "engine/playout.hpp"
#include "play/teacher.hpp"
#include "support/in_process.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

/// Games that follow one another, each position with all that a search would ask about next.
std::vector<inspect::State> positionsAsSearched(const inspect::State& start, std::size_t count) {
  std::vector<inspect::State> positions;
  Random random(1);
  inspect::MoveBuffer buffer;
  for (inspect::State state = start; positions.size() < count;
       state.makeMove(engine::anyPromisingMove(state, random, buffer))) {
    if (state.isOver()) state = start;
    for (const Move move : state.toMove() == chance ? std::span<Move>() : state.promisingMoves(buffer)) {
      inspect::State next = state;
      next.makeMove(move);
      if (!next.isOver() && engine::isQuietForLearner(next)) positions.push_back(std::move(next));
    }
  }
  return positions;
}

void reportEvaluation(const std::string& id, const Settings& options = {}) {
  const inspect::State start = startOf(position(id, "", options).state.position());
  const parlor_bytes& shipped = start.game().learning.shipped[0];
  const engine::Weights weights = engine::readWeights({shipped.begin, shipped.end}, start);
  const std::vector<inspect::State> positions = positionsAsSearched(start, 3000);
  const auto nanosFor = [&](const auto& ask) {
    std::vector<double> rounds(31);
    for (double& round : rounds) round = secondsFor([&] { std::ranges::for_each(positions, ask); });
    return median(rounds) * 1e9 / static_cast<double>(positions.size());
  };
  inspect::PlaceBuffer kinds;
  const double gamesOwn = nanosFor([&](const inspect::State& state) {
    state.describe(state.toMove(), kinds);
    if (state.hasHeuristic()) state.heuristic(state.toMove());
  });
  const auto nanosWith = [&](engine::Instructions instructions) {
    engine::Evaluator evaluator(weights, instructions);
    return nanosFor([&](const inspect::State& state) { evaluator.valueOf(state, state.toMove()); }) - gamesOwn;
  };
  report(fmt::format("one evaluation in {}, beside the game's own {:.0f} ns", id, gamesOwn),
         nanosWith(engine::bestInstructions()), "ns", "at most 250");
  report("  the same on the portable path", nanosWith(engine::Instructions::portable), "ns");
}

void reportEvaluations() {
  for (const char* id : {"breakthrough", "backgammon", "reversi", "checkers", "four-in-a-row"}) reportEvaluation(id);
  reportEvaluation("tictactoe", size(15, 15, 5));
}

void reportScaling() {
  std::map<int, std::vector<double>> games;
  const LoadedMatch start = position("reversi");
  for (int round = 0; round < 3; ++round)
    for (const int threads : {1, 2})
      games[threads].push_back(
          static_cast<double>(start.rules.learn(start.state.position(), {3, threads, 1}, nullptr).games));
  report("learning Reversi, games a second on one core", median(games[1]) / 3, "");
  report("  on two cores / one", median(games[2]) / median(games[1]), "x", "at least 1.8");
}

void reportStopAndMemory() {
  const LoadedMatch start = position("tictactoe", "", size(15, 15, 5));
  const pid_t runner = childrenOf(::getpid()).back();
  const auto isWorking = [&] { return procFigure(runner, "status", "Threads:") > runnerThreadsAtRest; };
  const WeightsBytes pupil = start.rules.learn(start.state.position(), {1, allCores(), 1}, nullptr).pupil;
  double slowest = 0;
  for (const int after : {50, 130, 400, 900, 1500}) {
    for (const bool isTrial : {false, true}) {
      std::jthread learner([&](const std::stop_token& stop) {
        try {
          if (isTrial) start.rules.holdTrial(start.state.position(), {1000, allCores(), 1}, pupil, {stop});
          if (!isTrial) start.rules.learn(start.state.position(), {1000, allCores(), 1}, pupil, {stop});
        } catch (const Cancelled&) {
          // That is what is being timed.
        }
      });
      std::this_thread::sleep_for(std::chrono::milliseconds(after));
      learner.request_stop();
      slowest = std::max(slowest, secondsFor([&] {
                           while (isWorking()) std::this_thread::yield();
                         }));
    }
  }
  report("stop learning Gomoku or its trial, slowest of 10", slowest * 1000, "ms", "at most 50");
  report("the runner's memory meanwhile, at its peak",
         static_cast<double>(procFigure(runner, "status", "VmHWM:")) / 1024, "MB", "at most 500");
}

double reportLearningFromNothing(const std::string& id, const Settings& options) {
  const double seconds = numberFrom("PARLOR_BENCH_LEARN", 300);
  const Scratch home;
  RunnerPolicy policy = runners();
  policy.learned = home / "learned";
  const Duel duel{pluginOf(id), id, options};
  const LoadedMatch start = position(RulesClient::open(duel.plugin, id, policy), "", options);
  teach(start.rules, start.state.position(), {seconds, allCores(), 1}, {});
  const auto taught = [&] { return parlorAt(secondsAMove(), RulesClient::open(duel.plugin, id, policy)); };
  const Estimate share = duel.play(gamesOf(40), taught, [] { return parlorAt(secondsAMove()); });
  report(fmt::format("{} after {:.0f} s, against itself untaught", id, seconds), share, "%", "");
  return share.mean;
}

void reportFixtures() {
  const std::vector<double> shares{reportLearningFromNothing("hex", {{"size", "8"}}),
                                   reportLearningFromNothing("boxes", {}),
                                   reportLearningFromNothing("domineering", {})};
  report("the mean of those three", estimateOf(shares).mean, "%", "at least 75");
}

}  // namespace

int main(int argc, char** argv) {
  runParts({{"evaluation", reportEvaluations},
            {"scaling", reportScaling},
            {"stop", reportStopAndMemory},
            {"fixtures", reportFixtures}},
           {argv + 1, argv + argc});
}
