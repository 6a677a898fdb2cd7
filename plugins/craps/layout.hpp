// Where everything lies on the felt.
#pragma once

#include "table.hpp"

namespace craps::layout {

inline constexpr parlor::Rect table{-0.15, -0.55, 14.3, 9.7};
inline constexpr parlor::Rect dice{10.75, 4.05, 2.8, 1.3};

/// The small button that a dealer puts on a bet that is off.
extern const parlor::Look offMarker;

parlor::ViewCell cell(BetId id);
parlor::Rect chips(BetId id);
parlor::Rect marker(BetId id);
parlor::Rect puck(int point);

/// Winnings slide to the player, losses slide to the house, and come bets travel to their number.
void slideChips(parlor::GameView& view, const Table& settled, Dice thrown);

}  // namespace craps::layout
