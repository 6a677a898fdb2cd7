#include "play/match.hpp"

#include "base/text.hpp"
#include "model/dice.hpp"

namespace parlor {

Match::Match(LoadedMatch loaded, Players players, Background& background, PlayerMaker makePlayer)
    : rules_(std::move(loaded.rules)),
      state_(std::move(loaded.state)),
      snapshot_(std::move(loaded.snapshot)),
      players_(std::move(players)),
      makePlayer_(std::move(makePlayer)),
      machinesWait_(canRedo()),
      replay_(background) {}

void Match::start(Keeper keeper) {
  keeper_ = std::move(keeper);
  started_ = true;
  carryOn();
}

void Match::submit(Player seat, std::size_t ply, const std::string& move, Sequel sequel) {
  if (busy_ || ply != this->ply() || seat != snapshot_.toMove || snapshot_.isOver())
    return events_.publish(MoveRefused{tr("It is not your turn")});
  const NamedMove* legal = snapshot_.legalMoves.find(move);
  if (legal == nullptr && !(move.empty() && sequel.size() > 0)) {
    carryOn();
    return events_.publish(MoveRefused{tr("{} is not a legal move", oneLine(move, 64))});
  }
  MatchState next = state_;
  next.assisted |= canRedo();  // Playing on from an earlier point is an undo.
  std::vector<std::string> moves;
  if (legal != nullptr) moves = {legal->name};
  // The same move meets the same dice, even if those came from a file and not from the seed.
  const Timeline& timeline = state_.timeline;
  if (legal != nullptr && canRedo() && timeline.line[ply].name == legal->name)
    moves = timeline.line.names(ply, timeline.afterChance(ply + 1));
  if (sequel.atRandom > 0) sequel.lot = freshSeed();
  change(std::move(next), std::move(moves), Cause::move, sequel);
}

void Match::playOn() {
  whenIdle([this] {
    if (!isPaused()) return;
    machinesWait_ = false;
    askForMove();
    events_.publish(WaitChanged{});
  });
}

bool Match::isHumansTurn(std::size_t step) const {
  const Player player = state_.timeline.line[step].player;
  if (player == chance || state_.timeline.line[step].automatic || state_.timeline.line[step].joined) return false;
  const bool anyHuman = std::ranges::any_of(players_, &GamePlayer::isLocalHuman);
  return !anyHuman || players_[static_cast<std::size_t>(player)]->isLocalHuman();
}

std::optional<std::size_t> Match::undoTarget() const {
  for (std::size_t step = ply(); step-- > 0;)
    if (isHumansTurn(step)) return step;
  return std::nullopt;
}

void Match::undo() {
  whenAlone([this] {
    MatchState next = state_;
    next.assisted = true;
    if (const std::optional<std::size_t> target = undoTarget()) moveCursor(std::move(next), *target);
  });
}

void Match::redo() {
  whenAlone([this] {
    std::size_t target = ply() + 1;
    while (target < state_.timeline.line.size() && !isHumansTurn(target)) ++target;
    moveCursor(state_, target);
  });
}

void Match::goTo(std::size_t steps) {
  whenAlone([this, steps] { moveCursor(state_, steps); });
}

void Match::markAssisted() {
  whenIdle([this] {
    if (!std::exchange(state_.assisted, true) && keeper_) keeper_(state_, {}, [] {});
  });
}

void Match::rename(std::vector<std::string> names) {
  whenIdle([this, names = std::move(names)] {
    for (std::size_t seat = 0; seat < names.size(); ++seat) state_.setup.seating.at(seat).name = names[seat];
    if (keeper_) keeper_(state_, {}, [] {});
    events_.publish(PlayersRenamed{});
  });
}

void Match::reseat(Player seat, Controller controller, std::string name) {
  whenIdle([this, index = static_cast<std::size_t>(seat), controller, name = std::move(name)] {
    Occupant& occupant = state_.setup.seating.at(index);
    if (occupant.controller == controller && occupant.name == name) return;
    occupant.name = name;
    if (std::exchange(occupant.controller, controller) != controller) {
      stopAsking();
      players_[index] = makePlayer_(controller);
      machinesWait_ = false;
      if (started_) askForMove();
    }
    if (keeper_) keeper_(state_, {}, [] {});
    events_.publish(PlayersRenamed{});
  });
}

void Match::resign(Player seat) {
  whenIdle([this, seat] {
    if (snapshot_.isOver()) return;
    stopAsking();
    busy_ = true;
    MatchState next = state_;
    Advance ending{{}, snapshot_};
    concede(seat, next, ending.snapshot);
    keepAndShow(std::move(next), std::move(ending), Cause::move);
  });
}

void Match::share(Sharing sharing) {
  sharing_ = sharing;
  whenIdle([this, key = std::move(sharing.chanceKey)] { state_.chanceKey = key; });
}

std::optional<std::size_t> Match::lastTurnOf(Player seat) const {
  for (std::size_t index = ply(); index-- > 0;)
    if (const Step& step = state_.timeline.line[index]; step.player == seat && !step.automatic && !step.joined)
      return index;
  return std::nullopt;
}

void Match::undoFor(Player seat) {
  whenIdle([this, seat] {
    MatchState next = state_;
    next.assisted = true;
    if (const std::optional<std::size_t> target = lastTurnOf(seat)) moveCursor(std::move(next), *target);
  });
}

void Match::whenAlone(std::function<void()> command) {
  if (!isShared()) return whenIdle(std::move(command));
  events_.publish(MoveRefused{tr("With guests at the table, only Undo goes back, and it asks them first")});
}

void Match::whenIdle(std::function<void()> command) {
  if (busy_)
    waitingCommands_.push_back(std::move(command));
  else
    command();
}

void Match::moveCursor(MatchState next, std::size_t steps) {
  const std::size_t cursor = next.timeline.afterChance(std::min(steps, next.timeline.line.size()));
  next.timeline.cursor = cursor;
  if (std::exchange(next.resigned, nobody) != nobody) next.timeline.endsGame = false;
  if (cursor != ply()) change(std::move(next), {}, cursor < ply() ? Cause::stepBack : Cause::redo);
}

void Match::change(MatchState next, std::vector<std::string> moves, Cause cause, const Sequel& sequel) {
  stopAsking();
  busy_ = true;
  const Position from = next.position();
  replay_.start(
      [rules = rules_, from, moves = std::move(moves), seed = state_.seed, sequel, key = state_.chanceKey](
          const Progress& progress) { return rules.replay(from, moves, seed, progress, sequel, key); },
      [this, next = std::move(next), cause](Advance advance) { keepAndShow(next, std::move(advance), cause); },
      [this](const Error& error) { fail(error); });
  events_.publish(WaitChanged{});
}

void Match::keepAndShow(MatchState next, Advance advance, Cause cause) {
  const Standings ending = cause == Cause::move ? advance.snapshot.standings : Standings();
  if (cause == Cause::move) next.timeline.advance(advance.steps, advance.snapshot.isOver());
  auto show = [this, alive = alive_.token(), next, snapshot = std::move(advance.snapshot), cause]() mutable {
    if (alive.stop_requested()) return;
    state_ = std::move(next);
    snapshot_ = std::move(snapshot);
    busy_ = false;
    // A machine that played on by itself would overwrite the moves that someone is looking through.
    machinesWait_ = canRedo();
    events_.publish(PositionChanged{cause});
    carryOn();
  };
  if (keeper_)
    keeper_(next, ending, std::move(show));
  else
    show();
}

void Match::carryOn() {
  while (!busy_ && !waitingCommands_.empty()) {
    const std::function<void()> command = std::move(waitingCommands_.front());
    waitingCommands_.pop_front();
    command();
  }
  if (busy_) return;
  askForMove();
  events_.publish(WaitChanged{});
}

void Match::askForMove() {
  stopAsking();
  if (snapshot_.isOver()) return;
  const Player seat = snapshot_.toMove;
  GamePlayer& mover = *players_.at(static_cast<std::size_t>(seat));
  if (machinesWait_ && !mover.isPerson()) return;
  awaited_ = &mover;
  mover.requestMove({.position = state_.position(),
                     .snapshot = &snapshot_,
                     .searchSeed = searchSeed(state_.seed.value_or(0), ply()),
                     .mayGoOn = !machinesWait_,
                     .play = [this, seat, at = ply()](const std::string& move,
                                                      const Sequel& sequel) { submit(seat, at, move, sequel); },
                     .fail = [this](const Error& error) { fail(error); },
                     .progress =
                         [this](double done) {
                           progress_ = done;
                           events_.publish(ThinkingAdvanced{});
                         },
                     .remark = [this](const std::string& text) { events_.publish(PlayerRemarked{text}); }});
}

void Match::stopAsking() {
  progress_ = 0;
  if (awaited_ != nullptr) std::exchange(awaited_, nullptr)->stop();
}

void Match::fail(const Error& error) {
  busy_ = false;
  machinesWait_ = true;
  carryOn();
  if (dynamic_cast<const PluginError*>(&error) != nullptr)
    events_.publish(GameFailed{error.what()});
  else
    events_.publish(MoveRefused{error.what()});
}

}  // namespace parlor
