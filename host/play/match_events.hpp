// What a Match tells its listeners.
#pragma once

#include <string>
#include <variant>

namespace parlor {

struct PositionChanged {
  enum class Cause {
    move,      ///< A player made a move.
    redo,      ///< The match stepped forwards along moves that were made before.
    stepBack,  ///< It stepped backwards.
  };
  Cause cause;
};

/// The match now waits for something else: a player, the game's answer to a move, or Play On.
struct WaitChanged {};

/// The computer has got further with its move.
struct ThinkingAdvanced {};

struct PlayersRenamed {};

/// A player has something to say of the move that it is making.
struct PlayerRemarked {
  std::string text;
};

struct MoveRefused {
  std::string reason;
};

/// The game failed twice at the same thing. The match is as it was before.
struct GameFailed {
  std::string how;
};

using MatchEvent = std::variant<PositionChanged, WaitChanged, ThinkingAdvanced, PlayersRenamed, PlayerRemarked,
                                MoveRefused, GameFailed>;

}  // namespace parlor
