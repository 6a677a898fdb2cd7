#include "app/store_match.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/dice.hpp"

namespace parlor {
namespace {

using Kind = MatchChange::Kind;

enum class Action {
  update,         // The row is as this window left it.
  overwrite,      // It is missing, or holds nothing that this match lacks.
  leaveAlone,     // All of this match's moves are stored already.
  branch,         // It holds moves that this match lacks.
  becomeAnother,  // It has the id, but another game or other options.
};

bool abandonsAnEnding(const Identity& identity, const MatchState& state) {
  return identity.stored && identity.stored->timeline.endsGame && state.timeline.line != identity.stored->timeline.line;
}

Action compareWithRow(const MatchTables& tables, Identity& identity, const MatchChange& change) {
  const std::optional<StoredMatch> row = tables.find(identity.id);
  if (!row) return Action::overwrite;
  const SavedMatch ours = change.state.saved(identity.id);
  const SavedMatch& theirs = row->record;
  if (!theirs.hasSameRules(ours)) return Action::becomeAnother;
  identity.assisted |= theirs.assisted;
  if (change.kind != Kind::play && theirs.continues(ours)) return Action::leaveAlone;
  const bool samePlayers = fitted(theirs.setup.seating, ours.setup.seating.size()) == ours.setup.seating;
  if (ours.continues(theirs) && samePlayers && theirs.seed == ours.seed) return Action::overwrite;
  // Release 1 let a row play on from a finished match, whose ending is then held by its result alone.
  const std::optional<StoredMatch> ending = tables.findEnding(identity.id);
  const bool isThatEnding = ending && ending->record.wholeLine() == ours.wholeLine() && !theirs.continues(ours);
  return isThatEnding ? Action::leaveAlone : Action::branch;
}

Action decide(const MatchTables& tables, Identity& identity, const MatchChange& change) {
  if (abandonsAnEnding(identity, change.state)) return Action::branch;
  try {
    const std::optional<StoredMatch> ending = change.ending.empty() ? std::nullopt : tables.findEnding(identity.id);
    if (ending && ending->record.wholeLine() != change.state.saved().wholeLine()) return Action::branch;
    const bool ours = identity.stored && identity.revision != 0 && tables.revisionOf(identity.id) == identity.revision;
    return ours ? Action::update : compareWithRow(tables, identity, change);
  } catch (const Error&) {
    return Action::branch;  // A record that cannot be read is all the more to be left alone.
  }
}

std::string originWithOptions(const std::string& origin, const MatchState& state) {
  std::string text = fmt::format("{}/{}/{}", origin, state.game, state.setup.seating.size());
  for (const auto& [key, value] : state.setup.options) text += fmt::format("/{}={}", key, value);
  return text;
}

void resumeNextTime(MatchTables& tables, const std::string& game, const std::string& id) {
  const std::string replaced = tables.currentMatchOf(game);
  tables.setCurrentMatch(game, id);
  tables.setLastGame(game);
  if (!replaced.empty() && replaced != id) tables.release(replaced);
}

}  // namespace

std::string freshMatchId() { return fmt::format("{:016x}", freshSeed()); }

Identity storeMatch(MatchTables& tables, Identity identity, const MatchChange& change) {
  if (identity.origin.empty()) identity.origin = tables.originOf(identity.id);
  const Action action = decide(tables, identity, change);
  MatchState state = change.state;
  state.assisted |= identity.assisted;

  if (action == Action::becomeAnother) identity.origin = originWithOptions(identity.origin, state);
  if (action == Action::branch || action == Action::becomeAnother) identity.id = freshMatchId();
  const bool playsOn = change.kind == Kind::play && change.ending.empty();
  if (action == Action::leaveAlone) {
    identity.revision = 0;
  } else if (action != Action::update) {
    tables.setOrigin(identity.id, identity.origin);
    identity.revision = tables.put(identity.id, state);
  } else if (playsOn && state != identity.stored) {
    const std::size_t unchanged = identity.stored ? state.timeline.line.sharedWith(identity.stored->timeline.line) : 0;
    identity.revision = tables.update(identity.id, state, unchanged);
  } else if (!playsOn && (state != identity.stored || tables.hasJournal(identity.id))) {
    identity.revision = tables.put(identity.id, state);
  }
  identity.stored = state;

  const bool isNewEnding =
      !change.ending.empty() && action != Action::leaveAlone && !tables.isWithinAnEnding(identity.id);
  if (isNewEnding) tables.putEnding(identity.id, state, change.ending);
  if (change.kind == Kind::play) resumeNextTime(tables, state.game, identity.id);
  if (change.kind == Kind::leave) tables.setLastGame({});
  if (change.kind != Kind::play && tables.currentMatchOf(state.game) != identity.id) tables.release(identity.id);
  return identity;
}

}  // namespace parlor
