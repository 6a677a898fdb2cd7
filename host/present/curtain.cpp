#include "present/curtain.hpp"

namespace parlor {

std::optional<Player> Curtain::awaited(const Seats& seats, const Snapshot& snapshot) const {
  const bool isShared = seats.size() > 1 && !snapshot.privateViews.empty();
  const bool changesHands = snapshot.toMove != holder_ && holds(seats, snapshot.toMove);
  return isShared && changesHands ? std::optional(snapshot.toMove) : std::nullopt;
}

Viewer Curtain::viewer(const Seats& seats, const Snapshot& snapshot) const {
  const bool isOpen = snapshot.privateViews.empty() || snapshot.isOver();
  if (seats.size() <= 1) return {seats.empty() ? nobody : seats[0], isOpen};
  if (snapshot.privateViews.empty()) return inspect::referee;
  return {awaited(seats, snapshot) || !holds(seats, holder_) ? nobody : holder_, isOpen};
}

}  // namespace parlor
