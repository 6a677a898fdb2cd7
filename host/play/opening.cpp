#include "play/opening.hpp"

#include "core/dice.hpp"
#include "core/text.hpp"

namespace parlor {

Opening openMatch(const Referee& referee, MatchRecord record, const Attention& attention) {
  const GameInfo& game = referee.game();
  Position position{game.id, parseOptions(game, record.setup.options), record.moves};
  Snapshot snapshot = referee.replay(position, record.seed, attention);
  record.moves = position.moves = namesOf(snapshot.steps);
  std::vector<Step> line = snapshot.steps;
  if (!record.undone.empty())
    line = referee.replay({game.id, position.options, record.wholeLine()}, record.seed, attention).steps;

  record.undone = namesOf(std::span(line).subspan(record.moves.size()));
  record.game = game.id;
  record.gameVersion = game.version;
  record.setup.options = settingsOf(game, position.options);
  record.setup.swapped &= game.seats.size() == 2;
  if (record.id.empty()) record.id = freshMatchId();
  return {referee, std::move(record), std::move(position), std::move(snapshot), std::move(line)};
}

MatchRecord seeded(MatchRecord record) {
  if (!record.seed) record.seed = freshSeed();
  return record;
}

std::string freshMatchId() { return fmt::format("{:016x}", freshSeed()); }

}  // namespace parlor
