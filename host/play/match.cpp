#include "play/match.hpp"

#include "base/text.hpp"
#include "model/dice.hpp"

namespace parlor {

Match::Match(LoadedMatch loaded, Players players, Background& background, PlayerMaker makePlayer, Moment firstMoment)
    : rules_(std::move(loaded.rules)),
      state_(std::move(loaded.state)),
      snapshot_(std::move(loaded.snapshot)),
      players_(std::move(players)),
      makePlayer_(std::move(makePlayer)),
      firstMoment_(firstMoment),
      moment_(firstMoment),
      replay_(background) {}

void Match::start(Keeper keeper) {
  keeper_ = std::move(keeper);
  carryOn(canRedo() ? Phase::paused : Phase::playing);
}

GamePlayer* Match::awaited() const {
  if (isBusy() || snapshot_.isOver()) return nullptr;
  GamePlayer& mover = *players_.at(static_cast<std::size_t>(snapshot_.toMove));
  return phase_ == Phase::playing || mover.isPerson() ? &mover : nullptr;
}

void Match::submit(Player seat, std::size_t ply, const std::string& move, Sequel sequel) {
  if (isBusy() || ply != this->ply() || seat != snapshot_.toMove || snapshot_.isOver())
    return events_.publish(MoveRefused{seat, tr("It is not your turn")});
  const NamedMove* legal = snapshot_.legalMoves.find(move);
  if (legal == nullptr && !(move.empty() && sequel.size() > 0)) {
    carryOn(phase_);
    return events_.publish(MoveRefused{seat, tr("{} is not a legal move", oneLine(move, 64))});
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

void Match::setPace(Pace pace) {
  pace_ = pace;
  const bool awaitsPerson = keeper_ && awaited() != nullptr && awaited()->isPerson();
  if (awaitsPerson) askForMove();
}

void Match::playOn() {
  whenIdle([this] {
    if (!isPaused()) return;
    failure_.clear();
    carryOn(Phase::playing);
  });
}

bool Match::wasChosenBy(const Seats& seats, std::size_t step) const {
  const Step& made = state_.timeline.line[step];
  return made.wasChosen() && (seats.empty() || holds(seats, made.player));
}

std::optional<std::size_t> Match::undoTarget(const Seats& seats) const {
  if (state_.resigned != nobody) return ply();
  for (std::size_t step = ply(); step-- > 0;)
    if (wasChosenBy(seats, step)) return step;
  return std::nullopt;
}

void Match::undo(Seats seats) {
  whenIdle([this, seats = std::move(seats)] {
    const std::optional<std::size_t> target = undoTarget(seats);
    if (!target) return;
    MatchState next = state_;
    next.assisted = true;
    if (next.isAtTable()) next.timeline = {next.timeline.line.first(*target)};
    moveCursor(std::move(next), *target);
  });
}

void Match::redo() {
  whenIdle([this] {
    if (!canRedo()) return;
    const Seats people = peopleIn(state_.setup.seating);
    std::size_t target = ply() + 1;
    while (target < state_.timeline.line.size() && !wasChosenBy(people, target)) ++target;
    moveCursor(state_, target);
  });
}

void Match::resumeFrom(std::size_t steps) {
  whenIdle([this, steps] { moveCursor(state_, steps); });
}

bool Match::outlastsResigning() const {
  return state_.setup.seating.size() > 2 && peopleIn(state_.setup.seating).size() > 1;
}

void Match::resign(Player seat) {
  whenIdle([this, seat] {
    if (snapshot_.isOver()) return;
    const bool othersPlayOn = outlastsResigning();
    events_.publish(Resigning{seat, othersPlayOn});
    if (othersPlayOn)
      return reseat([seat](Seating& seats) { retire(seats.at(static_cast<std::size_t>(seat)), Level::medium); });
    MatchState next = state_;
    Advance ending{{}, snapshot_};
    concede(seat, next, ending.snapshot);
    keepAndShow(std::move(next), std::move(ending), Cause::resignation);
  });
}

void Match::markAssisted() {
  whenIdle([this] {
    if (!std::exchange(state_.assisted, true) && keeper_) keeper_(state_, {}, [] {});
  });
}

void Match::reseat(std::function<void(Seating&)> edit) {
  whenIdle([this, edit = std::move(edit)] {
    MatchState next = state_;
    edit(next.setup.seating);
    if (next.setup == state_.setup) return;
    keep(next, {}, [this, next, phase = phase_]() mutable {
      for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        const Controller& controller = next.setup.seating.at(seat).controller;
        if (controller == state_.setup.seating[seat].controller) continue;
        players_[seat] = makePlayer_(controller);
        // Whoever has just been given the move need not be told to play on.
        if (std::cmp_equal(seat, snapshot_.toMove)) phase = Phase::playing;
      }
      state_ = next;
      events_.publish(PlayersChanged{});
      carryOn(phase);
    });
  });
}

void Match::whenIdle(std::function<void()> command) {
  if (isBusy())
    waitingCommands_.push_back(std::move(command));
  else
    command();
}

void Match::moveCursor(MatchState next, std::size_t steps) {
  const std::size_t cursor = next.timeline.afterChance(std::min(steps, next.timeline.line.size()));
  next.timeline.cursor = cursor;
  const bool wasResigned = std::exchange(next.resigned, nobody) != nobody;
  if (wasResigned) next.timeline.endsGame = false;
  if (cursor != ply() || wasResigned) change(std::move(next), {}, cursor <= ply() ? Cause::stepBack : Cause::redo);
}

void Match::change(MatchState next, std::vector<std::string> moves, Cause cause, const Sequel& sequel) {
  stopAsking();
  phase_ = Phase::changing;
  const Position from = next.position();
  replay_.start(
      [rules = rules_, from, moves = std::move(moves), seed = state_.seed, sequel, key = state_.chanceKey](
          const Progress& progress) { return rules.replay(from, moves, seed, progress, sequel, key); },
      [this, next = std::move(next), cause](Advance advance) { keepAndShow(next, std::move(advance), cause); },
      [this](const Error& error) { fail(error); });
  events_.publish(WaitChanged{});
}

void Match::keepAndShow(MatchState next, Advance advance, Cause cause) {
  if (cause == Cause::move) next.timeline.advance(advance.steps, advance.snapshot.isOver());
  next.standings = advance.snapshot.standings;
  const PositionChanged change{cause, cause == Cause::move ? snapshot_.toMove : nobody};
  const Standings ending = change.isNews() ? next.standings : Standings();
  keep(next, ending, [this, next, snapshot = std::move(advance.snapshot), change]() mutable {
    state_ = std::move(next);
    snapshot_ = std::move(snapshot);
    failure_.clear();
    ++moment_;
    events_.publish(change);
    // A computer that played on by itself would overwrite the moves that were taken back.
    carryOn(canRedo() ? Phase::paused : Phase::playing);
  });
}

void Match::keep(const MatchState& next, const Standings& ending, std::function<void()> show) {
  stopAsking();
  phase_ = Phase::changing;
  if (!keeper_) return show();
  keeper_(next, ending, [alive = alive_.token(), show = std::move(show)] {
    if (!alive.stop_requested()) show();
  });
}

void Match::carryOn(Phase phase) {
  phase_ = phase;
  while (!isBusy() && !waitingCommands_.empty()) {
    const std::function<void()> command = std::move(waitingCommands_.front());
    waitingCommands_.pop_front();
    command();
  }
  if (isBusy()) return;
  askForMove();
  events_.publish(WaitChanged{});
}

// After an Undo it is left to the person, or they could never step back past it.
bool Match::isOnlyARoll() const {
  const auto makesIt = [this](const Button& button) {
    return button.refusal.empty() && button.warning.empty() && button.move == snapshot_.legalMoves[0].move;
  };
  return snapshot_.legalMoves.size() == 1 && players_.size() > 1 && !game().hasSecrets && !canRedo() &&
         !state_.isAtTable() && std::ranges::any_of(snapshot_.view.buttons, makesIt);
}

void Match::askForMove() {
  stopAsking();
  GamePlayer* mover = awaited();
  if (mover == nullptr) return;
  const auto play = [this, seat = snapshot_.toMove, at = ply()](const std::string& move, const Sequel& sequel) {
    submit(seat, at, move, sequel);
  };
  const auto advanced = [this](double done) {
    progress_ = done;
    events_.publish(ThinkingAdvanced{});
  };
  mover->requestMove({.position = state_.position(),
                      .snapshot = &snapshot_,
                      .searchSeed = searchSeed(state_.seed.value_or(0), ply()),
                      .mayGoOn = phase_ == Phase::playing,
                      .pace = pace_,
                      .isFormality = pace_ == Pace::quick && isOnlyARoll(),
                      .play = play,
                      .fail = [this](const Error& error) { fail(error); },
                      .progress = advanced,
                      .remark = [this](const std::string& text) { events_.publish(PlayerRemarked{text}); }});
}

void Match::stopAsking() {
  progress_ = 0;
  for (const std::unique_ptr<GamePlayer>& player : players_) player->stop();
}

void Match::fail(const Error& error) {
  stopAsking();
  phase_ = Phase::changing;
  failure_ = error.what();
  if (dynamic_cast<const PluginError*>(&error) != nullptr)
    events_.publish(GameFailed{failure_});
  else
    events_.publish(MoveRefused{snapshot_.toMove, failure_});
  carryOn(Phase::paused);
}

}  // namespace parlor
