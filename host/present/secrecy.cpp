#include "present/secrecy.hpp"

#include "base/text.hpp"

namespace parlor {

Timeline knownTo(Viewer viewer, const Timeline& timeline) {
  if (viewer.seesAll || timeline.line.empty() || timeline.line[0].reports.empty()) return timeline;
  std::vector<Step> steps;
  for (std::size_t index = 0; index < timeline.line.size(); ++index) {
    const Step& step = timeline.line[index];
    const StepReport& report = step.reportTo(viewer.seat);
    const std::string unseen = report.words.empty() && step.player != chance ? tr("made a hidden move") : report.words;
    steps.push_back(report.observed.move ? Step{step.name, step.player, step.words}
                                         : Step{hiddenMove, step.player, unseen});
  }
  Timeline known{{}, timeline.cursor, timeline.endsGame};
  known.line.append(steps);
  return known;
}

Snapshot knownTo(Viewer viewer, const Snapshot& snapshot) {
  const bool keepsSecrets = !snapshot.privateViews.empty();
  const PrivateView* own = keepsSecrets && viewer != inspect::referee ? &snapshot.privateViewOf(viewer) : nullptr;
  const bool seesMoves = viewer.seat == snapshot.toMove || viewer == inspect::referee;
  return {.toMove = snapshot.toMove,
          .standings = snapshot.standings,
          .legalMoves = seesMoves ? snapshot.legalMoves : LegalMoves(),
          .view = own != nullptr ? own->view : snapshot.view,
          .lastMoveCells = own != nullptr ? own->lastMoveCells : snapshot.lastMoveCells,
          .scores = snapshot.scores,
          .out = snapshot.out};
}

std::optional<Player> SharedScreen::awaited(const MatchState& state, const Snapshot& snapshot) const {
  if (snapshot.privateViews.empty() || isOpen(state, snapshot) || snapshot.toMove == holder_) return std::nullopt;
  const std::vector<Player> people = humansIn(state.setup.seating);
  return people.size() > 1 && std::ranges::count(people, snapshot.toMove) > 0 ? std::optional(snapshot.toMove)
                                                                              : std::nullopt;
}

Viewer SharedScreen::viewer(const MatchState& state, const Snapshot& snapshot) const {
  if (snapshot.privateViews.empty()) return inspect::referee;
  const std::vector<Player> people = humansIn(state.setup.seating);
  if (people.size() <= 1) return {people.empty() ? nobody : people[0], isOpen(state, snapshot)};
  if (isOpen(state, snapshot))
    return {std::ranges::count(people, snapshot.toMove) > 0 ? snapshot.toMove : holder_, true};
  return {awaited(state, snapshot) ? nobody : holder_};
}

}  // namespace parlor
