#pragma once

#include "catalog/referee.hpp"
#include "play/match_record.hpp"

namespace parlor {

/// A record that has been replayed and found to fit its game: all that a Match needs to begin.
struct Opening {
  Referee referee;
  MatchRecord record;  ///< With an id, and with its options and moves spelt as the game spells them.
  Position position;
  Snapshot snapshot;
  std::vector<Step> line;  ///< The moves made, and then those undone.
};

/// Blocks. Throws an Error that names the option or the first move that does not fit.
/// Without a seed, the position may be one in which chance is to move.
Opening openMatch(const Referee& referee, MatchRecord record, const Attention& attention = {});

/// `record`, with a fresh seed if it has none, as a Match needs it.
MatchRecord seeded(MatchRecord record);

std::string freshMatchId();

}  // namespace parlor
