#include "play/seat_players.hpp"

#include "play/human_player.hpp"

namespace parlor {

std::unique_ptr<Match> seatPlayers(LoadedMatch loaded, MachinePolicy policy, Background& background) {
  const auto pause = [policy](const View& view) { return policy.pauseAfter(view) + policy.pace; };
  Match::Players players;
  for (const Occupant& occupant : loaded.state.setup.seating) {
    if (const Level* level = std::get_if<Level>(&occupant.controller))
      players.push_back(std::make_unique<MachinePlayer>(*level, loaded.rules, policy, background));
    else
      players.push_back(std::make_unique<HumanPlayer>(background, pause));
  }
  return std::make_unique<Match>(std::move(loaded), std::move(players), background);
}

}  // namespace parlor
