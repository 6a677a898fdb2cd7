// The rules by which a match is written, so that no line is lost and none counts twice.
#pragma once

#include "app/identity.hpp"
#include "storage/match_rows.hpp"

namespace parlor {

struct MatchChange {
  enum class Kind {
    play,   ///< The match is open, and becomes the one to resume.
    close,  ///< It is no longer open. Its line is stored, if nothing holds it.
    leave,  ///< The same, and the next launch shows the gallery.
  };

  MatchState state;
  Standings ending{};  ///< Empty unless a move has just ended the game.
  Kind kind = Kind::play;
};

/// Writes `change`, and returns the match's identity afterwards. Where the write would destroy another window's moves
/// or a finished game, the match branches: it gets a new id, and keeps its origin.
Identity storeMatch(MatchRows& rows, Identity identity, const MatchChange& change);

}  // namespace parlor
