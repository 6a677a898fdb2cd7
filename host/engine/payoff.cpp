#include "engine/payoff.hpp"

namespace parlor::engine {
namespace {

bool lowWins(const State& state) { return state.game().info.scoring == tabletop::Scoring::lowWins; }

}  // namespace

double meritOf(const State& state, Player seat) {
  if (!state.game().hasScores()) return 0;
  return lowWins(state) ? -static_cast<double>(state.score(seat)) : state.score(seat);
}

std::vector<double> gainsOf(const State& state, const std::vector<inspect::NamedMove>& moves) {
  std::vector<double> gains;
  const Player mover = state.toMove();
  if (!state.game().hasScores() || mover == chance) return gains;
  for (const inspect::NamedMove& move : moves) {
    State next = state;
    next.makeMove(move.move);
    gains.push_back(meritOf(next, mover));
  }
  return gains;
}

double leadOf(const State& state, Player seat) {
  if (state.hasHeuristic() && !state.isOver()) return state.heuristic(seat);
  double others = 0;
  for (Player other = 0; other < state.seats(); ++other) others += other == seat ? 0 : meritOf(state, other);
  return meritOf(state, seat) - others / std::max(state.seats() - 1, 1);
}

Rewards placesOf(const State& finished) {
  const inspect::Outcomes outcomes = finished.result().value_or(inspect::Outcomes{});
  const auto seats = static_cast<std::size_t>(finished.seats());
  const inspect::PerSeat ranks = finished.ranks(outcomes);
  const std::span taken(ranks.data(), seats);
  Rewards places{};
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const auto tied = static_cast<std::size_t>(std::ranges::count(taken, ranks[seat]));
    const float ahead = static_cast<float>(ranks[seat] - 1) + static_cast<float>(tied - 1) / 2;
    // Where all tie, only the outcome tells whether they won together or lost together.
    places[seat] =
        tied == seats ? static_cast<float>(pointsFor(outcomes[seat])) : 1 - ahead / static_cast<float>(seats - 1);
  }
  return places;
}

bool givesUp(const State& before, const State& after) {
  const std::optional<inspect::Outcomes> result = after.seats() == 1 ? after.result() : std::nullopt;
  return result && (*result)[0] == Outcome::loss && meritOf(after, 0) <= meritOf(before, 0);
}

Rewards Payoff::of(const State& state, std::uint32_t moves) const {
  Rewards rewards;
  rewards.fill(0.5F);
  if (state.isOver()) rewards = placesOf(state);
  const bool scored = state.game().hasScores();
  if (state.seats() == 1 && !scored) {
    // Where every random game is lost, the one that lasted longest came nearest.
    constexpr double worthOfSurvival = 0.4;
    if (rewards[0] == 0) rewards[0] = static_cast<float>(worthOfSurvival * survey_.moves.shareOf(moves));
  }
  if (!scored) return rewards;
  // Less than the step from one place to the next at the fullest table.
  const double weight = state.seats() == 1 ? 1 : 0.05;
  for (Player seat = 0; seat < state.seats(); ++seat) {
    const double share = survey_.scores.shareOf(state.score(seat));
    float& reward = rewards[static_cast<std::size_t>(seat)];
    reward = static_cast<float>((1 - weight) * reward + weight * (lowWins(state) ? 1 - share : share));
  }
  return rewards;
}

}  // namespace parlor::engine
