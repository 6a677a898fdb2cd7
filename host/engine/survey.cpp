#include "engine/survey.hpp"

#include <cmath>
#include <numeric>
#include <set>

#include "engine/playout.hpp"

namespace parlor::engine {

Spread spreadOf(const std::vector<double>& samples) {
  if (samples.empty()) return {};
  const auto count = static_cast<double>(samples.size());
  const double mean = std::reduce(samples.begin(), samples.end()) / count;
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  return {mean, std::max(std::sqrt(squares / count), 1.0)};
}

double Spread::shareOf(double value) const {
  const double distance = (value - mean) / (2 * deviation);
  return 0.5 + 0.5 * distance / (1 + std::abs(distance));
}

Survey survey(const State& start, const Costs& costs, Budget& budget) {
  constexpr std::size_t games = 8;
  Survey found;
  Random random(1);
  MoveBuffer buffer;
  std::vector<double> lengths;
  std::vector<double> scores;
  for (bool inTime = true; inTime && lengths.size() < games;) {
    State state = start;
    double moves = 0;
    std::set<std::pair<Player, Move>> made;
    for (std::uint32_t step = 0; inTime && step < longestPlayout && !state.isOver(); ++step) {
      const Player mover = state.toMove();
      const Move move = randomMove(state, random);
      if (mover == chance) {
        found.hasChance = true;
      } else {
        found.choiceBits += std::log2(static_cast<double>(state.legalMoves(buffer).size()));
        found.repeats += made.emplace(mover, move).second ? 0 : 1;
        ++moves;
      }
      state.makeMove(move);
      found.alternates &= state.isOver() || state.toMove() == 1 - mover;
      inTime = budget.spend(2 * costs.randomMoveNanos);
    }
    lengths.push_back(moves);
    for (Player seat = 0; state.game().hasScores() && seat < state.seats(); ++seat) scores.push_back(state.score(seat));
  }
  found.choiceBits /= static_cast<double>(lengths.size());
  found.repeats /= std::max(std::reduce(lengths.begin(), lengths.end()), 1.0);
  found.moves = spreadOf(lengths);
  found.scores = spreadOf(scores);
  return found;
}

}  // namespace parlor::engine
