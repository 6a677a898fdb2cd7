#include "play/seat_players.hpp"

#include "play/human_player.hpp"

namespace parlor {

std::unique_ptr<Match> seatPlayers(LoadedMatch loaded, MachinePolicy policy, Background& background,
                                   Moment firstMoment) {
  const auto makePlayer = [rules = loaded.rules, policy,
                           &background](const Controller& controller) -> std::unique_ptr<GamePlayer> {
    const auto pause = [policy](const View& view) { return policy.pauseAfter(view) + policy.pace; };
    if (const Level* level = std::get_if<Level>(&controller))
      return std::make_unique<MachinePlayer>(*level, rules, policy, background);
    return std::make_unique<HumanPlayer>(background, pause);
  };
  Match::Players players;
  for (const Occupant& occupant : loaded.state.setup.seating) players.push_back(makePlayer(occupant.controller));
  return std::make_unique<Match>(std::move(loaded), std::move(players), background, makePlayer, firstMoment);
}

}  // namespace parlor
