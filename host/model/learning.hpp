// What the host asks of the learner, and what it answers. To the host, weights are only bytes.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>

namespace parlor {

/// A file of weights; null for none.
using WeightsBytes = std::shared_ptr<const std::string>;

inline constexpr std::size_t largestWeights = 15 << 20;

/// A stretch of work.
struct Stint {
  double seconds = 0;
  int threads = 1;
  std::uint64_t seed = 0;
};

/// A match from the challenger's side. A round is one opening, played from each seat.
struct MatchScore {
  std::uint64_t rounds = 0;
  std::uint64_t games = 0;
  std::uint64_t choices = 0;  ///< How many moves were thought about.
  double shares = 0;          ///< The sum of each round's share of the points.
  double squares = 0;         ///< The sum of the squares of each round's distance from an even share.

  void addRound(double share, int gamesInRound) {
    ++rounds;
    games += static_cast<std::uint64_t>(gamesInRound);
    shares += share;
    squares += (share - 0.5) * (share - 0.5);
  }

  double share() const { return rounds == 0 ? 0.5 : shares / static_cast<double>(rounds); }

  /// The lead in standard deviations of what luck gives between equals. It takes ten clean rounds to pass 3.
  double certainty() const {
    return squares == 0 ? 0 : (shares - 0.5 * static_cast<double>(rounds)) / std::sqrt(squares);
  }

  /// With one even round added, so that a clean sweep has a rating too.
  double elo() const { return 400 * std::log10((shares + 0.5) / (static_cast<double>(rounds) - shares + 0.5)); }

  bool isSound() const { return shares >= 0 && shares <= static_cast<double>(rounds) && squares >= 0; }
};

/// What one stint of self-play came to.
struct Lesson {
  WeightsBytes pupil;
  std::uint64_t games = 0;
  double gain = 0;         ///< In Elo, by play without search.
  bool isFirst = false;    ///< It started from nothing, or from what the game ships.
  std::string setAside{};  ///< Why it could not go on from the pupil that it was given.
};

struct TrialResult {
  MatchScore quick{};
  MatchScore slow{};
  bool isWon = false;

  std::uint64_t games() const { return quick.games + slow.games; }
  double share() const {
    const auto rounds = static_cast<double>(quick.rounds + slow.rounds);
    return rounds == 0 ? 0.5 : (quick.shares + slow.shares) / rounds;
  }
};

}  // namespace parlor
