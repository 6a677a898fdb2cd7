#pragma once

#include <map>

#include "model/overlays.hpp"

namespace parlor {

/// Remembers where the other players' pieces have gone since one person's last turn, by comparing the boards that the
/// person was shown.
class Trails {
 public:
  /// Call it for each move. `you` is the person's seat, if they have just one.
  void noteMove(Player mover, Player you, const View& before, const View& after);
  void clear() { byMover_.clear(); }

  std::vector<Arrow> arrows() const;

 private:
  std::map<Player, std::vector<Arrow>> byMover_;
  Player lastMover_ = nobody;
};

}  // namespace parlor
