#include "present/presentation.hpp"

#include "base/text.hpp"

namespace parlor {
namespace {

std::string resultText(const Standings& standings, const std::vector<std::string>& names) {
  if (standings.empty()) return {};
  const auto winner = std::ranges::find(standings, Outcome::win, &Standing::outcome);
  if (winner == standings.end())
    return std::ranges::count(standings, Outcome::draw, &Standing::outcome) > 0 ? tr("Draw") : tr("You lose");
  return names.size() == 1 ? tr("You win") : tr("{} wins", names[static_cast<std::size_t>(winner - standings.begin())]);
}

std::string statusText(const Presentation& shown, Player toMove) {
  if (!shown.view.message.empty()) return shown.view.message;
  if (!shown.result.empty()) return shown.result;
  if (toMove == chance) return tr("Chance decides next");
  return shown.mover.empty() ? tr("Your turn") : tr("{}'s turn", shown.mover);
}

std::string newsText(const MatchState& state, const std::vector<std::string>& names) {
  constexpr std::size_t mostTold = 8;
  Player mover = nobody;
  std::vector<std::string> moves;
  for (std::size_t index = state.timeline.cursor; index-- > 0 && moves.size() < mostTold;) {
    const Step& step = state.timeline.line[index];
    if (step.player == chance) continue;
    if (mover != nobody && step.player != mover) break;
    mover = step.player;
    moves.insert(moves.begin(), step.name);
  }
  const auto seat = static_cast<std::size_t>(mover);
  if (mover == nobody || isHuman(state.setup.seating.at(seat).controller)) return {};
  return tr("{} played {}", names.at(seat), listOf(moves));
}

/// The outcomes since the last move, which a sighted player sees on the board.
std::string chanceText(const Timeline& timeline) {
  constexpr std::size_t mostTold = 4;
  std::size_t first = timeline.cursor;
  while (first > 0 && timeline.line[first - 1].player == chance) --first;
  if (first == timeline.cursor || timeline.cursor - first > mostTold) return {};
  const bool wasRoll = first > 0 && timeline.line[first - 1].name.starts_with("roll");
  return tr(wasRoll ? "Dice: {}" : "Chance gave {}", listOf(timeline.line.names(first, timeline.cursor)));
}

std::string describe(const Controller& controller) {
  return isHuman(controller) ? tr("Human") : tr("Computer, {}", lowerCase(titleOf(std::get<Level>(controller))));
}

}  // namespace

Presentation present(const GameDescriptor& game, const MatchState& state, const Snapshot& snapshot) {
  const std::vector<std::string> names = namesOf(sidesOf(game, state.setup.seating));
  const bool hasMover = snapshot.toMove >= 0 && names.size() > 1;
  Presentation shown{.view = dressed(snapshot.view, game, state.setup.seating),
                     .legalMoves = snapshot.legalMoves,
                     .lastMoveCells = snapshot.lastMoveCells,
                     .mover = hasMover ? names.at(static_cast<std::size_t>(snapshot.toMove)) : "",
                     .result = resultText(snapshot.standings, names),
                     .news = newsText(state, names),
                     .outcomes = chanceText(state.timeline),
                     .history = {state.timeline, names}};
  shown.status = statusText(shown, snapshot.toMove);
  return shown;
}

std::vector<PlayerCard> presentPlayers(const Match& match) {
  const Seating& seating = match.state().setup.seating;
  const std::vector<Side> sides = sidesOf(match.game(), seating);
  std::vector<PlayerCard> cards;
  for (std::size_t seat = 0; seat < seating.size(); ++seat) {
    const bool toMove = match.snapshot().toMove == static_cast<Player>(seat);
    const bool thinking = toMove && match.awaited() != nullptr && !match.awaited()->isLocalHuman();
    cards.push_back({sides[seat].name, thinking ? tr("Thinking…") : describe(seating[seat].controller),
                     sides[seat].look, static_cast<Player>(seating[seat].side), toMove && seating.size() > 1,
                     thinking ? match.progress() : 0});
  }
  return cards;
}

std::string sentences(std::initializer_list<std::string> parts) {
  std::string text;
  for (const std::string& part : parts) {
    if (!text.empty() && !part.empty()) text += text.ends_with('.') || text.ends_with("…") ? " " : ". ";
    text += part;
  }
  return text;
}

}  // namespace parlor
