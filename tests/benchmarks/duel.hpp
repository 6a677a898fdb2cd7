// Matches between the computer and another player.
#pragma once

#include <functional>

#include "support/matches.hpp"

namespace parlor::test {

/// Chooses a move for the player to move. One serves one game.
using Contestant = std::function<std::string(const LoadedMatch&)>;
using NewContestant = std::function<Contestant()>;

/// A mean, and how far off it may be, 19 times in 20.
struct Estimate {
  double mean = 0;
  double margin = 0;
  std::size_t samples = 0;
};

Estimate estimateOf(const std::vector<double>& samples);

void report(const std::string& measure, const Estimate& estimate, const std::string& unit, const std::string& target);

/// Calls `play` with each number below `count`, on all cores at once.
std::vector<double> playInParallel(std::size_t count, const std::function<double(std::uint64_t)>& play);

/// Level `best` on one thread. It thinks in the match's own runner, unless it is given `rules` of its own.
Contestant parlorAt(double seconds, std::optional<RulesClient> rules = {});

// Variables of the environment change these, for a quick look while tuning.
double numberFrom(const char* variable, double usual);
double secondsAMove();
std::size_t gamesOf(int usual);

using Parts = std::vector<std::pair<std::string, std::function<void()>>>;

/// Runs the parts whose names begin with any of the `wanted` words, or with no words, all.
void runParts(const Parts& parts, const std::vector<std::string>& wanted);

struct Duel {
  Path plugin;
  std::string game;
  Settings options{};
  int randomMoves = 2;  ///< That open each pair of games.

  LoadedMatch start(std::uint64_t seed, int players = 0) const;

  /// The percentage of the points that `ours` takes. Each opening is played from both sides.
  Estimate play(std::size_t games, const NewContestant& ours, const NewContestant& theirs) const;
};

}  // namespace parlor::test
