#include "engine/learning/trial.hpp"

#include <atomic>
#include <mutex>

#include "engine/learning/quick_player.hpp"
#include "engine/parallel.hpp"
#include "engine/payoff.hpp"
#include "engine/playout.hpp"
#include "engine/think.hpp"

namespace parlor::engine {
namespace {

/// Chooses for the challenger, or for the holder. It throws OutOfTime when the match is over.
using Chooser = std::function<Move(const State& state, bool isChallenger)>;
using NewChooser = std::function<Chooser(Budget& budget)>;

struct Played {
  double merit;  ///< The challenger's: its place from 0 to 1, or alone with a score, that score.
  std::uint32_t choices;
};

/// The challenger has `seat`, and the holder all others.
Played playGame(State state, Player seat, std::uint64_t seed, const Chooser& choose) {
  constexpr std::uint32_t mostSteps = 20'000;
  // An opening at random keeps the games apart, but a long one would decide them.
  constexpr double bitsOfOpening = 10;
  Random random(scramble(seed));
  MoveBuffer buffer;
  double bits = 0;
  std::uint32_t choices = 0;
  for (std::uint32_t step = 0; step < mostSteps && !state.isOver(); ++step) {
    const std::span<Move> moves = state.promisingMoves(buffer);
    if (state.toMove() == chance) {
      state.makeMove(randomMove(state, random));
    } else if (moves.size() == 1 || bits < bitsOfOpening) {
      state.makeMove(moves[moves.size() == 1 ? 0 : random.below(static_cast<std::uint32_t>(moves.size()))]);
    } else {
      state.makeMove(choose(state, state.toMove() == seat));
      ++choices;
    }
    bits += std::log2(static_cast<double>(moves.size()));
  }
  if (isAboutScore(state)) return {meritOf(state, 0), choices};
  return {state.isOver() ? placesOf(state)[state.seats() == 1 ? 0 : static_cast<std::size_t>(seat)] : 0.5, choices};
}

/// Plays rounds, of one opening from each seat, until time is up or `isDecided`.
MatchScore playMatch(const State& start, const Stint& stint, const Progress& progress, const NewChooser& newChooser,
                     const std::function<bool(const MatchScore&)>& isDecided) {
  constexpr int mostAtOnce = 8;  // Each search has tables of its own, within the runner's memory.
  Allowance allowance{progress, stint.seconds};
  const std::vector<State> starts(static_cast<std::size_t>(std::clamp(stint.threads, 1, mostAtOnce)), start);
  std::atomic<std::uint64_t> nextSeed = scramble(stint.seed);
  std::mutex mutex;
  MatchScore score;
  inParallel(static_cast<int>(starts.size()), [&](int thread, std::stop_source& decided) {
    const State& opening = starts[static_cast<std::size_t>(thread)];
    Budget budget(allowance);
    budget.endWith(decided.get_token());
    const Chooser choose = newChooser(budget);
    // Alone, the two take turns at the same game: the holder plays it while the challenger has a seat that is not
    // there.
    const int games = std::max(opening.seats(), 2);
    try {
      while (budget.spend(10'000)) {
        const std::uint64_t seed = nextSeed++;
        std::vector<Played> played(games);
        for (Player seat = 0; seat < games; ++seat) played[seat] = playGame(opening, seat, seed, choose);
        double share = 0;
        for (const Played& game : played) share += game.merit / games;
        if (opening.seats() == 1)
          share = played[0].merit == played[1].merit ? 0.5 : played[0].merit > played[1].merit ? 1 : 0;
        const std::scoped_lock lock(mutex);
        score.addRound(share, games);
        for (const Played& game : played) score.choices += game.choices;
        if (isDecided(score)) decided.request_stop();
      }
    } catch (const OutOfTime&) {
      // A round that is cut short does not count.
    }
  });
  return score;
}

MatchScore searchedMatch(const State& start, const Costs& costs, Rivals rivals, double secondsAMove, const Stint& stint,
                         const Progress& progress, const std::function<bool(const MatchScore&)>& isDecided) {
  const auto newChooser = [&](Budget& budget) -> Chooser {
    return [&, seed = stint.seed](const State& state, bool isChallenger) mutable {
      if (!budget.spend(1'000'000)) throw OutOfTime();
      Memory memory;
      const Search search{.seconds = secondsAMove, .seed = ++seed, .costs = costs};
      const Advice advice =
          think(state, search, {progress.stop}, memory, isChallenger ? rivals.challenger : rivals.holder);
      return state.findMove(advice.move).value_or(0);
    };
  };
  return playMatch(start, stint, progress, newChooser, isDecided);
}

}  // namespace

MatchScore quickMatch(const State& start, const Costs& costs, Rivals rivals, const Stint& stint,
                      const Progress& progress) {
  constexpr std::uint64_t enoughGames = 4000;
  const auto newChooser = [&](Budget& budget) -> Chooser {
    return [challenger = std::make_shared<QuickPlayer>(*rivals.challenger, costs, budget),
            holder = std::make_shared<QuickPlayer>(*rivals.holder, costs, budget)](
               const State& state, bool isChallenger) { return (isChallenger ? challenger : holder)->choose(state); };
  };
  return playMatch(start, stint, progress, newChooser,
                   [](const MatchScore& score) { return score.games >= enoughGames; });
}

TrialResult holdTrial(const State& start, const Costs& costs, Rivals rivals, const Stint& stint,
                      const Progress& progress) {
  constexpr double gamesWanted = 160;
  constexpr double quickestMove = 0.0005;
  constexpr double slowMove = 0.1;
  // The score is looked at after every round, so stopping early takes a wider lead than the last look does.
  constexpr double sureEarly = 3;
  constexpr double sureAtLast = 1.65;
  const Stopwatch stopwatch;
  const auto part = [&](double from, double until) {
    return Progress{progress.stop,
                    [&progress, from, until](double done) { progress.report(std::lerp(from, until, done)); }};
  };
  const auto stintUntil = [&](double share) {
    return Stint{std::max(stint.seconds * share - stopwatch.seconds(), 1e-3), stint.threads,
                 scramble(stint.seed + static_cast<std::uint64_t>(share * 100))};
  };

  const MatchScore sample =
      quickMatch(start, costs, {rivals.challenger, rivals.challenger}, stintUntil(0.02), part(0, 0.02));
  const double choicesAGame =
      sample.games == 0 ? 100 : std::max(static_cast<double>(sample.choices) / static_cast<double>(sample.games), 1.0);
  const auto paceFor = [&](const Stint& given, double games) {
    return std::clamp(given.seconds * given.threads / (games * choicesAGame), quickestMove, slowMove);
  };

  const Stint quick = stintUntil(0.7);
  TrialResult result;
  result.quick = searchedMatch(start, costs, rivals, paceFor(quick, gamesWanted), quick, part(0.02, 0.7),
                               [](const MatchScore& score) { return std::abs(score.certainty()) > sureEarly; });
  if (result.quick.certainty() < sureAtLast) return result;

  constexpr double fewGames = 12;
  const Stint slow = stintUntil(1);
  result.slow = searchedMatch(start, costs, rivals, paceFor(slow, fewGames), slow, part(0.7, 1),
                              [](const MatchScore& score) { return std::abs(score.certainty()) > 2; });
  result.isWon = result.slow.certainty() > -1;
  return result;
}

}  // namespace parlor::engine
