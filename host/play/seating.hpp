#pragma once

#include "play/machine_player.hpp"
#include "play/match.hpp"

namespace parlor {

/// A match with the humans and machines that its record names. It has yet to be started.
std::unique_ptr<Match> seatPlayers(Opening opening, MachinePolicy policy, const Dispatcher& dispatcher);

}  // namespace parlor
