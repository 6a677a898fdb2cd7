#include "play/loaded_match.hpp"

#include "model/dice.hpp"

namespace parlor {

LoadedMatch loadMatch(const RulesClient& rules, const SavedMatch& saved, const Progress& progress) {
  const GameDescriptor& game = rules.game();
  const std::vector<std::int32_t> options = parseOptions(game, saved.setup.options);
  const Setup setup{settingsOf(game, options), fitted(saved.setup.seating, game.seatCount())};
  MatchState state{game.id, game.version, setup, options, saved.seed, {}, saved.assisted};
  const Position start = state.position();

  Advance made = rules.replay(start, saved.moves, saved.seed, progress);
  state.timeline.advance(made.steps, made.snapshot.isOver());
  if (saved.undone.empty()) return {rules, std::move(state), std::move(made.snapshot)};

  const Advance whole = rules.replay(start, saved.wholeLine(), saved.seed, progress);
  Timeline timeline;
  timeline.advance(whole.steps, whole.snapshot.isOver());
  // The undone moves may begin with an outcome other than the one that the seed has just drawn.
  timeline.cursor = timeline.line.sharedWith(state.timeline.line);
  if (saved.seed) timeline.cursor = timeline.afterChance(timeline.cursor);
  state.timeline = std::move(timeline);
  Snapshot snapshot = rules.replay(state.position(), {}, saved.seed, progress).snapshot;
  return {rules, std::move(state), std::move(snapshot)};
}

SavedMatch seeded(SavedMatch saved) {
  if (!saved.seed) saved.seed = freshSeed();
  return saved;
}

}  // namespace parlor
