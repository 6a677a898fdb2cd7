#include "play/seating.hpp"

#include "core/presentation.hpp"
#include "play/human_player.hpp"

namespace parlor {

std::unique_ptr<Match> seatPlayers(Opening opening, MachinePolicy policy, const Dispatcher& dispatcher) {
  const Setup& setup = opening.record.setup;
  Match::Players players;
  for (const Seat& seat : seatsOf(opening.referee.game(), setup.swapped)) {
    if (const Controller level = setup.players.at(players.size()))
      players.push_back(std::make_unique<MachinePlayer>(seat, *level, opening.referee, policy, dispatcher));
    else
      players.push_back(std::make_unique<HumanPlayer>(seat));
  }
  return std::make_unique<Match>(std::move(opening), std::move(players), dispatcher);
}

}  // namespace parlor
