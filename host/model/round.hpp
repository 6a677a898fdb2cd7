#pragma once

#include <map>

#include "model/match_state.hpp"

namespace parlor {

/// What a table must know of one of its matches without opening it.
struct Round {
  Seating seating;
  std::vector<Outcome> outcomes;  ///< There is one for each seat, or none while the match is unfinished.
  bool hasSecrets = false;

  static Round of(const MatchState& match) {
    Round round{match.setup.seating, {}, match.hasSecrets};
    for (const Standing& standing : match.standings) round.outcomes.push_back(standing.outcome);
    return round;
  }

  bool operator==(const Round&) const = default;
};

/// By MatchState::round.
using Rounds = std::map<int, Round>;

}  // namespace parlor
