#include "benchmarks/duel.hpp"

#include <atomic>
#include <cmath>
#include <future>
#include <numeric>

#include "benchmarks/report.hpp"
#include "model/dice.hpp"

namespace parlor::test {

Estimate estimateOf(const std::vector<double>& samples) {
  const auto count = static_cast<double>(samples.size());
  const double mean = std::reduce(samples.begin(), samples.end()) / count;
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  constexpr double ruleOfThree = 300;  // Samples that are all alike are the percentages of a clean sweep.
  if (squares == 0) return {mean, ruleOfThree / count, samples.size()};
  return {mean, 1.96 * std::sqrt(squares / (count - 1) / count), samples.size()};
}

void report(const std::string& measure, const Estimate& estimate, const std::string& unit, const std::string& target) {
  report(fmt::format("{}, {} games", measure, estimate.samples), estimate.mean,
         fmt::format("{} ±{:.1f}", unit, estimate.margin), target);
}

std::vector<double> playInParallel(std::size_t count, const std::function<double(std::uint64_t)>& play) {
  std::vector<double> results(count);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t game = next++; game < count; game = next++) results[game] = play(game);
  };
  std::vector<std::future<void>> workers(static_cast<std::size_t>(allCores()));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
  return results;
}

Contestant parlorAt(double seconds, std::optional<RulesClient> rules) {
  return [seconds, rules = std::move(rules)](const LoadedMatch& at) {
    return rules.value_or(at.rules).think(at.state.position(), {.seconds = seconds, .seed = freshSeed()}).move;
  };
}

double numberFrom(const char* variable, double usual) {
  const char* text = std::getenv(variable);
  return text != nullptr ? std::stod(text) : usual;
}

double secondsAMove() { return numberFrom("PARLOR_BENCH_SECONDS", 0.1); }

std::size_t gamesOf(int usual) {
  return 2 * static_cast<std::size_t>(std::ceil(usual * numberFrom("PARLOR_BENCH_SHARE", 1) / 2));
}

void runParts(const Parts& parts, const std::vector<std::string>& wanted) {
  for (const auto& part : parts) {
    const auto picksIt = [&](const std::string& word) { return part.first.starts_with(word); };
    if (wanted.empty() || std::ranges::any_of(wanted, picksIt)) part.second();
  }
}

LoadedMatch Duel::start(std::uint64_t seed, int players) const {
  LoadedMatch match = seededMatch(RulesClient::open(plugin, game, runners()), seed, options, players);
  Random random(scramble(seed + 1));
  for (int made = 0; made < randomMoves; ++made) advance(match, anyMove(match, random));
  return match;
}

Estimate Duel::play(std::size_t games, const NewContestant& ours, const NewContestant& theirs) const {
  return estimateOf(playInParallel(games, [&](std::uint64_t number) {
    LoadedMatch match = start(number / 2);
    const auto ourSeat = static_cast<Player>(number % 2);
    const std::array contestants{ours(), theirs()};
    while (!match.snapshot.isOver()) {
      const LegalMoves& legal = match.snapshot.legalMoves;
      advance(match, legal.size() == 1 ? legal[0].name : contestants[match.snapshot.toMove == ourSeat ? 0 : 1](match));
    }
    return 100 * pointsFor(match.snapshot.standings[number % 2].outcome);
  }));
}

}  // namespace parlor::test
