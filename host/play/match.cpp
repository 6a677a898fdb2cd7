#include "play/match.hpp"

#include "core/dice.hpp"
#include "core/presentation.hpp"
#include "core/text.hpp"

namespace parlor {

Match::Match(Opening opening, Players players, Dispatcher dispatcher)
    : referee_(std::move(opening.referee)),
      record_(std::move(opening.record)),
      position_(std::move(opening.position)),
      snapshot_(std::move(opening.snapshot)),
      line_(std::move(opening.line)),
      players_(std::move(players)),
      replay_(std::move(dispatcher)) {
  snapshot_.view = dressed(std::move(snapshot_.view), game(), record_.setup.swapped);
}

std::string Match::status() const { return statusOf(snapshot_, seatsOf(game(), record_.setup.swapped)); }

std::string Match::news() const {
  constexpr std::size_t mostTold = 8;
  const GamePlayer* mover = nullptr;
  std::vector<std::string> moves;
  for (auto step = snapshot_.steps.rbegin(); step != snapshot_.steps.rend() && moves.size() < mostTold; ++step) {
    if (step->player == chance) continue;
    const GamePlayer* player = players_.at(static_cast<std::size_t>(step->player)).get();
    if (mover != nullptr && player != mover) break;
    mover = player;
    moves.insert(moves.begin(), step->name);
  }
  return mover == nullptr || mover->isLocalHuman() ? "" : tr("{} played {}", mover->name(), listOf(moves));
}

void Match::play(const std::string& move) {
  const NamedMove* legal = snapshot_.find(move);
  if (legal == nullptr) {
    askForMove();
    return tell(&MatchObserver::moveRefused, tr("{} is not a legal move", oneLine(move, 64)));
  }
  std::vector<std::string> moves = record_.moves;
  moves.push_back(legal->name);
  // The same move meets the same dice, even if those came from a file and not from the seed.
  if (canRedo() && line_[cursor()].name == legal->name)
    for (std::size_t step = cursor() + 1; step < line_.size() && line_[step].player == chance; ++step)
      moves.push_back(line_[step].name);
  replay(std::move(moves), Change::moved);
}

void Match::playOn() {
  if (isPaused()) askForMove(true);
}

bool Match::isHumansTurn(std::size_t step) const {
  const Player player = line_[step].player;
  if (player == chance) return false;
  const bool anyHuman = std::ranges::any_of(players_, &GamePlayer::isLocalHuman);
  return !anyHuman || players_[static_cast<std::size_t>(player)]->isLocalHuman();
}

std::optional<std::size_t> Match::undoTarget() const {
  for (std::size_t step = cursor(); step-- > 0;)
    if (isHumansTurn(step)) return step;
  return std::nullopt;
}

void Match::undo() {
  const std::optional<std::size_t> target = undoTarget();
  if (!target) return;
  record_.assisted = true;
  goTo(*target);
}

void Match::redo() {
  std::size_t target = cursor() + 1;
  while (target < line_.size() && !isHumansTurn(target)) ++target;
  if (canRedo()) goTo(target);
}

void Match::goTo(std::size_t steps) {
  steps = std::min(steps, line_.size());
  while (steps < line_.size() && line_[steps].player == chance) ++steps;
  if (steps != cursor())
    replay(namesOf(std::span(line_).first(steps)), steps < cursor() ? Change::wentBack : Change::redone);
}

void Match::markAssisted() {
  if (!std::exchange(record_.assisted, true)) tell(&MatchObserver::turnChanged);
}

void Match::replay(std::vector<std::string> moves, Change change) {
  stopAsking();
  replay_.start([referee = referee_, position = Position{position_.game, position_.options, std::move(moves)},
                 seed = record_.seed](const Attention& attention) { return referee.replay(position, seed, attention); },
                [this, change](Snapshot snapshot) { arrive(std::move(snapshot), change); },
                [this](const Trouble& trouble) { fail(trouble); });
  replay_.hurry();
  if (isBusy()) tell(&MatchObserver::turnChanged);
}

void Match::arrive(Snapshot snapshot, Change change) {
  if (change == Change::moved) record_.assisted |= canRedo();  // playing on from an earlier point is an undo
  if (change == Change::moved || snapshot.steps.size() > line_.size()) line_ = snapshot.steps;
  snapshot_ = std::move(snapshot);
  snapshot_.view = dressed(std::move(snapshot_.view), game(), record_.setup.swapped);
  record_.moves = position_.moves = namesOf(snapshot_.steps);
  record_.undone = namesOf(std::span(line_).subspan(cursor()));
  tell(&MatchObserver::positionChanged, change);
  askForMove();
}

void Match::askForMove(bool evenWithMovesAhead) {
  stopAsking();
  GamePlayer* mover = snapshot_.result ? nullptr : players_.at(static_cast<std::size_t>(snapshot_.toMove)).get();
  // A machine that played on by itself would overwrite the moves that someone is looking through.
  if (mover != nullptr && (mover->isLocalHuman() || !canRedo() || evenWithMovesAhead)) {
    awaited_ = mover;
    mover->requestMove({&position_, &snapshot_, searchSeed(record_.seed.value_or(0), cursor()),
                        [this](const std::string& move) { play(move); },
                        [this](const std::string& reason) { tell(&MatchObserver::moveRefused, reason); },
                        [this](const Trouble& trouble) { fail(trouble); },
                        [this](double done) {
                          progress_ = done;
                          tell(&MatchObserver::turnChanged);
                        }});
  }
  tell(&MatchObserver::turnChanged);
}

void Match::stopAsking() {
  progress_ = 0;
  if (awaited_ != nullptr) std::exchange(awaited_, nullptr)->stop();
}

void Match::fail(const Trouble& trouble) {
  stopAsking();
  if (!snapshot_.result && players_.at(static_cast<std::size_t>(snapshot_.toMove))->isLocalHuman())
    askForMove();
  else
    tell(&MatchObserver::turnChanged);
  tell(trouble.pluginsFault ? &MatchObserver::gameFailed : &MatchObserver::moveRefused, trouble.text);
}

}  // namespace parlor
