// The one filter between the whole match and what somebody may know of it.
#pragma once

#include "model/match_state.hpp"

namespace parlor {

/// What stands for the name of a move that was not seen.
inline constexpr const char* hiddenMove = "?";

/// `timeline` with each step that `viewer` did not see made nameless.
Timeline knownTo(Viewer viewer, const Timeline& timeline);

/// `snapshot` with the viewer's own view and no other, and with legal moves only if they are theirs to make.
Snapshot knownTo(Viewer viewer, const Snapshot& snapshot);

/// Whose secrets a window may show, where several people take turns at it.
class SharedScreen {
 public:
  /// The person who should be given the screen before anything of theirs is shown, if any.
  std::optional<Player> awaited(const MatchState& state, const Snapshot& snapshot) const;
  void handTo(Player seat) { holder_ = seat; }
  /// While someone tries a finished match again from an earlier point, its secrets are hidden as they were then.
  void setTryingAgain(bool trying) { isTryingAgain_ = trying; }

  /// A spectator while someone is awaited, or if no person plays. A finished match keeps no secrets.
  Viewer viewer(const MatchState& state, const Snapshot& snapshot) const;

 private:
  bool isOpen(const MatchState& state, const Snapshot& snapshot) const {
    return state.timeline.endsGame && (snapshot.isOver() || !isTryingAgain_);
  }

  Player holder_ = nobody;
  bool isTryingAgain_ = false;
};

}  // namespace parlor
