#include "engine/simulate.hpp"

#include <atomic>
#include <mutex>

#include "core/position.hpp"
#include "engine/parallel.hpp"
#include "engine/think.hpp"

namespace parlor::engine {
namespace {

constexpr std::uint32_t longestThoughtfulGame = 2000;
constexpr int mostSearchesAtOnce = 8;  // each with its own tables, within the runner's memory

std::uint32_t playThoughtfully(State& state, const Tournament& tournament, Random& random, const Watcher& watcher) {
  std::uint32_t playersMoves = 0;
  for (std::uint32_t step = 0; step < longestThoughtfulGame && !state.result(); ++step) {
    const Player mover = state.toMove();
    const Level level = mover == chance ? Level::random : tournament.players.at(static_cast<std::size_t>(mover));
    playersMoves += mover == chance ? 0 : 1;
    std::optional<Move> move;
    if (level != Level::random)
      move = state.findMove(think(state, {.level = level, .seed = random.next(), .repeatable = true}, watcher).move);
    state.makeMove(move ? *move : randomMove(state, random));
  }
  return playersMoves;
}

void count(Totals& totals, const State& finished) {
  const auto result = finished.result();
  const Outcomes outcomes = result.value_or(Outcomes{Outcome::draw, Outcome::draw});
  totals.unfinished += result ? 0 : 1;
  totals.draws += outcomes[0] == Outcome::draw ? 1 : 0;
  totals.wins[0] += outcomes[0] == Outcome::win ? 1 : 0;
  totals.wins[1] += outcomes[1] == Outcome::win ? 1 : 0;
}

void add(Totals& totals, const Totals& part) {
  totals.wins[0] += part.wins[0];
  totals.wins[1] += part.wins[1];
  totals.draws += part.draws;
  totals.unfinished += part.unfinished;
  totals.moves += part.moves;
}

class SequenceCounter {
 public:
  SequenceCounter(const State& start, int depth, const Watcher& watcher)
      : nodes_(static_cast<std::size_t>(depth)),
        states_(nodes_.size(), start),
        buffers_(nodes_.size()),
        watcher_{watcher.stop, [this, &watcher](double /*time*/) { watcher.progress(done_); }},
        budget_(watcher_, {}, Budget::noTimeLimit) {}

  std::vector<std::uint64_t> count() {
    if (!nodes_.empty()) visit(0, 1);
    return nodes_;
  }

 private:
  void visit(std::size_t ply, double share) {
    const std::span<Move> moves = states_[ply].result() ? std::span<Move>() : states_[ply].legalMoves(buffers_[ply]);
    nodes_[ply] += moves.size();
    budget_.spend(1);
    if (moves.empty() || ply + 1 == nodes_.size()) {
      done_ += share;
      return;
    }
    for (const Move move : moves) {
      states_[ply + 1] = states_[ply];
      states_[ply + 1].makeMove(move);
      visit(ply + 1, share / static_cast<double>(moves.size()));
    }
  }

  std::vector<std::uint64_t> nodes_;
  std::vector<State> states_;
  std::vector<MoveBuffer> buffers_;
  double done_ = 0;
  Watcher watcher_;
  Budget budget_;
};

}  // namespace

Totals simulate(const State& start, const Tournament& tournament, const Watcher& watcher) {
  const Stopwatch stopwatch;
  const bool allRandom = tournament.players == std::array{Level::random, Level::random};
  const std::uint64_t batch = allRandom ? 1024 : 1;
  const int threads = std::clamp(tournament.threads, 1, allRandom ? mostThreads : mostSearchesAtOnce);
  std::atomic<std::uint64_t> handedOut = 0;
  const Watcher overall{watcher.stop, [&](double /*ofOneMove*/) {
                          watcher.progress(static_cast<double>(handedOut) / static_cast<double>(tournament.games));
                        }};
  std::mutex mutex;
  Totals totals;
  const std::vector<State> openings(static_cast<std::size_t>(threads), start);  // No state may serve two threads.
  inParallel(threads, [&](int thread, const std::stop_source& failed) {
    const State& opening = openings[static_cast<std::size_t>(thread)];
    State state = opening;
    Totals part;
    Budget budget(overall, stopwatch, Budget::noTimeLimit);
    for (std::uint64_t first = 0;
         !failed.stop_requested() && (first = handedOut.fetch_add(batch)) < tournament.games;) {
      Random random(scramble(scramble(tournament.seed) + first));
      for (std::uint64_t game = first; game < std::min(first + batch, tournament.games); ++game) {
        state = opening;
        const std::uint32_t moves =
            allRandom ? playOut(state, random, maxMatchMoves) : playThoughtfully(state, tournament, random, overall);
        part.moves += moves;
        count(part, state);
        budget.spend(moves + 1);
      }
    }
    const std::scoped_lock lock(mutex);
    add(totals, part);
  });
  totals.seconds = stopwatch.seconds();
  return totals;
}

std::vector<std::uint64_t> perft(const State& start, int depth, const Watcher& watcher) {
  return SequenceCounter(start, depth, watcher).count();
}

State typicalPosition(const State& start) {
  constexpr int games = 12;
  constexpr std::size_t longest = 22;
  Random random(3);
  MoveBuffer buffer;
  State best = start;
  std::size_t bestInterest = 0;
  for (int game = 0; game < games; ++game) {
    State state = start;
    for (std::size_t step = 0; step < longest && !state.result(); ++step) {
      const std::size_t interest = state.toMove() == chance ? 0 : step * state.legalMoves(buffer).size();
      if (interest > bestInterest) std::tie(best, bestInterest) = std::tie(state, interest);
      state.makeMove(randomMove(state, random));
    }
  }
  return best;
}

}  // namespace parlor::engine
