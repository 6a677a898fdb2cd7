#include "present/presentation.hpp"

#include "base/text.hpp"
#include "present/narration.hpp"

namespace parlor {
namespace {

std::string statusText(const Presentation& shown, Player toMove) {
  if (!shown.view.message.empty()) return shown.view.message;
  if (!shown.result.empty()) return shown.result;
  if (toMove == chance) return tr("Chance decides next");
  return shown.mover.empty() ? tr("Your turn") : tr("{}'s turn", shown.mover);
}

std::string describe(const Controller& controller) {
  return isHuman(controller) ? tr("Human") : tr("Computer, {}", lowerCase(titleOf(std::get<Level>(controller))));
}

}  // namespace

Presentation present(const GameDescriptor& game, const MatchState& wholeState, const Snapshot& wholeSnapshot,
                     bool flipped, Viewer viewer) {
  MatchState state = wholeState;
  state.timeline = knownTo(viewer, wholeState.timeline);
  Snapshot snapshot = knownTo(viewer, wholeSnapshot);
  const std::vector<std::string> names = namesOf(sidesOf(game, state.setup.seating));
  const bool hasMover = snapshot.toMove >= 0 && names.size() > 1;
  Presentation shown{.view = dressed(std::move(snapshot.view), game, state.setup.seating, flipped, viewer.seat),
                     .legalMoves = std::move(snapshot.legalMoves),
                     .lastMoveCells = snapshot.lastMoveCells,
                     .mover = hasMover ? names.at(static_cast<std::size_t>(snapshot.toMove)) : "",
                     .result = resultText(snapshot.standings, names),
                     .news = newsText(state, names, viewer.seat),
                     .history = {state.timeline, names}};
  shown.status = statusText(shown, snapshot.toMove);
  // A game's own message may or may not tell the result.
  const bool toldResult = lowerCase(shown.status).find(lowerCase(shown.result)) != std::string::npos;
  shown.spoken = sentences({lastMoveText(state, names, viewer.seat), shown.status, toldResult ? "" : shown.result,
                            placesText(snapshot.standings, names)});
  return shown;
}

std::vector<PlayerCard> presentPlayers(const Match& match) {
  const Seating& seating = match.state().setup.seating;
  const std::vector<Side> sides = sidesOf(match.game(), seating);
  const Snapshot& snapshot = match.snapshot();
  std::vector<PlayerCard> cards;
  for (std::size_t seat = 0; seat < seating.size(); ++seat) {
    const bool toMove = snapshot.toMove == static_cast<Player>(seat);
    const bool thinking = toMove && match.awaited() != nullptr && !match.awaited()->isLocalHuman();
    const bool out = std::ranges::count(snapshot.out, static_cast<Player>(seat)) > 0;
    const std::string description = snapshot.isOver() && seating.size() > 2
                                        ? tr("{} place", ordinal(snapshot.standings[seat].rank))
                                    : out      ? tr("Out of play")
                                    : thinking ? tr("Thinking…")
                                               : describe(seating[seat].controller);
    cards.push_back({sides[seat].name, description, sides[seat].look, static_cast<Player>(seating[seat].side),
                     toMove && seating.size() > 1, thinking ? match.progress() : 0,
                     snapshot.scores.empty() ? "" : std::to_string(snapshot.scores[seat]), out && !snapshot.isOver()});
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
