#pragma once

#include "play/machine_player.hpp"
#include "play/match.hpp"

namespace parlor {

/// A match with the humans and machines that its seating names. It has yet to be started.
std::unique_ptr<Match> seatPlayers(LoadedMatch loaded, MachinePolicy policy, Background& background,
                                   Moment firstMoment = 1);

}  // namespace parlor
