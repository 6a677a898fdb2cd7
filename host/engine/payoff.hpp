// What the computer plays for: its rank first, and then its score.
#pragma once

#include <array>

#include "engine/survey.hpp"

namespace parlor::engine {

/// From 0 to 1, for each seat.
using Rewards = std::array<float, inspect::limit::seats>;

/// Whether a win, a draw and a loss say all that matters most, so that proving one settles a move. With more than
/// two seats there are places to play for, and alone there is the score.
inline bool isAboutOutcome(const State& state) {
  return state.seats() == 2 || (state.seats() == 1 && !state.game().hasScores());
}

inline bool isAboutScore(const State& state) { return state.seats() == 1 && state.game().hasScores(); }

/// The seat's score, turned so that higher is better; 0 in a game without scores.
double meritOf(const State& state, Player seat);

/// The mover's merit after each of `moves`. It is empty in a game without scores, and for chance.
std::vector<double> gainsOf(const State& state, const std::vector<inspect::NamedMove>& moves);

/// How far the seat is ahead: by the game's heuristic while it goes on, or else by its score against the others' mean.
double leadOf(const State& state, Player seat);

/// For a finished game: 1 for first place and 0 for last. Seats that tie share their places.
Rewards placesOf(const State& finished);

/// Whether the step from `before` to `after` ends a game for one with nothing gained. However poor random games look
/// beside that, there is hope while the game goes on.
bool givesUp(const State& before, const State& after);

/// Values the end of a random game.
class Payoff {
 public:
  /// Whether the game has more to play for than a win or a draw.
  static bool isNeededFor(const State& state) { return state.seats() != 2 || state.game().hasScores(); }

  explicit Payoff(const Survey& survey) : survey_(survey) {}

  /// `state` is where the game ended or was stopped, after `moves` moves.
  Rewards of(const State& state, std::uint32_t moves) const;

 private:
  Survey survey_;
};

}  // namespace parlor::engine
