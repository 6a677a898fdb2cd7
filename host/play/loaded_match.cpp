#include "play/loaded_match.hpp"

#include "base/text.hpp"
#include "model/dice.hpp"

namespace parlor {
namespace {

std::size_t seatsOf(const GameDescriptor& game, const SavedMatch& saved) {
  const std::size_t listed = saved.setup.seating.size();
  if (listed == 0 || (!game.isToldSeats && !saved.exactSeats)) return game.usualSeats;
  if (!game.allowsSeats(listed)) throw Error(tr("{} is for {} players, not {}", game.name, allowedSeats(game), listed));
  return listed;
}

}  // namespace

LoadedMatch loadMatch(const RulesClient& rules, const SavedMatch& saved, const Progress& progress) {
  const GameDescriptor& game = rules.game();
  const std::size_t seats = seatsOf(game, saved);
  std::vector<std::int32_t> options = parseOptions(game, saved.setup.options);
  if (game.isToldSeats) options.push_back(static_cast<std::int32_t>(seats));
  const Setup setup{settingsOf(game, options), fitted(saved.setup.seating, seats)};
  MatchState state{game.id,    game.version, setup,          options,
                   saved.seed, {},           saved.assisted, game.scoring == Scoring::lowWins};
  std::tie(state.chanceKey, state.table, state.round) = std::tie(saved.chanceKey, saved.table, saved.round);
  state.hasSecrets = game.hasSecrets;
  const Position start = state.position();

  Advance made = rules.replay(start, saved.moves, saved.seed, progress, {}, saved.chanceKey);
  state.timeline.advance(made.steps, made.snapshot.isOver());
  if (saved.resigned >= std::ssize(setup.seating))
    throw Error(tr("\"resigned\" names a seat that the match does not have"));
  if (saved.resigned != nobody && saved.undone.empty() && !made.snapshot.isOver())
    concede(saved.resigned, state, made.snapshot);
  state.standings = made.snapshot.standings;
  if (saved.undone.empty()) return {rules, std::move(state), std::move(made.snapshot)};

  const Advance whole = rules.replay(start, saved.wholeLine(), saved.seed, progress, {}, saved.chanceKey);
  Timeline timeline;
  timeline.advance(whole.steps, whole.snapshot.isOver());
  // The undone moves may begin with an outcome other than the one that the seed has just drawn.
  timeline.cursor = timeline.line.sharedWith(state.timeline.line);
  if (saved.seed) timeline.cursor = timeline.afterChance(timeline.cursor);
  state.timeline = std::move(timeline);
  Snapshot snapshot = rules.replay(state.position(), {}, saved.seed, progress).snapshot;
  state.standings = snapshot.standings;
  return {rules, std::move(state), std::move(snapshot)};
}

void concede(Player seat, MatchState& state, Snapshot& snapshot) {
  state.resigned = seat;
  state.timeline.advance({}, true);
  snapshot.toMove = nobody;
  snapshot.legalMoves.clear();
  snapshot.automatic = false;
  const std::size_t seats = state.setup.seating.size();
  snapshot.standings.assign(seats, {Outcome::win, 1});
  snapshot.standings.at(static_cast<std::size_t>(seat)) = {Outcome::loss, static_cast<int>(seats)};
  const auto quieten = [](View& view) {
    view.inputs.clear();
    view.buttons.clear();
    view.choices.clear();
    view.movements.clear();
    for (inspect::Layout& layout : view.otherLayouts) layout.movements.clear();
    view.message.clear();
    view.callOut = {};
  };
  quieten(snapshot.view);
  for (PrivateView& own : snapshot.privateViews) quieten(own.view);
}

SavedMatch seeded(SavedMatch saved) {
  if (!saved.seed) saved.seed = freshSeed();
  return saved;
}

}  // namespace parlor
