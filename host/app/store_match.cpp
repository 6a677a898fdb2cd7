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

Action compareWithRow(const MatchRows& rows, Identity& identity, const MatchChange& change) {
  const std::optional<StoredMatch> row = rows.find(identity.id);
  if (!row) return Action::overwrite;
  const SavedMatch ours = change.state.saved(identity.id);
  const SavedMatch& theirs = row->record;
  if (!theirs.hasSameRules(ours)) return Action::becomeAnother;
  if (theirs.table != ours.table) return Action::branch;  // What goes to a table, or comes from one, is a copy.
  identity.assisted |= theirs.assisted;
  if (change.kind != Kind::play && theirs.continues(ours)) return Action::leaveAlone;
  const bool samePlayers = fitted(theirs.setup.seating, ours.setup.seating.size()) == ours.setup.seating;
  if (ours.continues(theirs) && samePlayers && theirs.seed == ours.seed) return Action::overwrite;
  // Release 1 let a row play on from a finished match, whose ending is then held by its result alone.
  const std::optional<StoredMatch> ending = rows.findEnding(identity.id);
  const bool isThatEnding = ending && ending->record.wholeLine() == ours.wholeLine() && !theirs.continues(ours);
  return isThatEnding ? Action::leaveAlone : Action::branch;
}

Action decide(const MatchRows& rows, Identity& identity, const MatchChange& change) {
  if (abandonsAnEnding(identity, change.state)) return Action::branch;
  try {
    const std::optional<StoredMatch> ending = change.ending.empty() ? std::nullopt : rows.findEnding(identity.id);
    if (ending && !ending->record.endsLike(change.state.saved())) return Action::branch;
    const bool ours = identity.stored && identity.revision != 0 && rows.revisionOf(identity.id) == identity.revision;
    return ours ? Action::update : compareWithRow(rows, identity, change);
  } catch (const Error&) {
    return Action::branch;  // A record that cannot be read is all the more to be left alone.
  }
}

std::string originWithOptions(const std::string& origin, const MatchState& state) {
  std::string text = fmt::format("{}/{}/{}", origin, state.game, state.setup.seating.size());
  for (const auto& [key, value] : state.setup.options) text += fmt::format("/{}={}", key, value);
  return text;
}

void resumeNextTime(MatchRows& rows, const MatchState& state, const std::string& id) {
  const std::string replaced = rows.currentMatchOf(state.game, state.table);
  rows.setCurrentMatch(state.game, state.table, id);
  rows.setLastGame(state.game, state.table);
  if (!replaced.empty() && replaced != id) rows.release(replaced);
}

}  // namespace

std::string freshMatchId() { return fmt::format("{:016x}", freshSeed()); }

Identity storeMatch(MatchRows& rows, Identity identity, const MatchChange& change) {
  if (identity.origin.empty()) identity.origin = rows.originOf(identity.id);
  const Action action = decide(rows, identity, change);
  MatchState state = change.state;
  state.assisted |= identity.assisted;

  if (action == Action::becomeAnother) identity.origin = originWithOptions(identity.origin, state);
  if (action == Action::branch || action == Action::becomeAnother) identity.id = freshMatchId();
  const bool playsOn = change.kind == Kind::play && change.ending.empty();
  if (action == Action::leaveAlone) {
    identity.revision = 0;
  } else if (action != Action::update) {
    rows.setOrigin(identity.id, identity.origin);
    identity.revision = rows.put(identity.id, state);
  } else if (playsOn && state != identity.stored) {
    const std::size_t unchanged = identity.stored ? state.timeline.line.sharedWith(identity.stored->timeline.line) : 0;
    identity.revision = rows.update(identity.id, state, unchanged);
  } else if (!playsOn && (state != identity.stored || rows.hasJournal(identity.id))) {
    identity.revision = rows.put(identity.id, state);
  }
  identity.stored = state;

  if (change.kind == Kind::play && state.isAtTable()) rows.putTableMatch(identity.id, state);
  const bool isNewEnding =
      !change.ending.empty() && action != Action::leaveAlone && !rows.isWithinAnEnding(identity.id);
  if (isNewEnding) rows.putEnding(identity.id, state, change.ending);
  if (change.kind == Kind::play) resumeNextTime(rows, state, identity.id);
  if (change.kind == Kind::leave) rows.setLastGame({}, state.table);
  if (change.kind != Kind::play && rows.currentMatchOf(state.game, state.table) != identity.id)
    rows.release(identity.id);
  return identity;
}

}  // namespace parlor
