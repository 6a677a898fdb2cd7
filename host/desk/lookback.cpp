#include "desk/lookback.hpp"

namespace parlor {
namespace {

constexpr std::chrono::milliseconds betweenMoves{800};

}  // namespace

void Lookback::goTo(std::size_t steps) {
  isPlaying_ = false;
  load(steps);
}

void Lookback::load(std::size_t steps) {
  pause_.cancel();
  const Timeline& timeline = match_.state().timeline;
  // Moves that were taken back may hold what the people at a table have yet to see.
  const std::size_t furthest = match_.state().isAtTable() ? timeline.cursor : timeline.line.size();
  destination_ = timeline.afterChance(std::min(steps, furthest));
  if (destination_ == match_.ply()) {
    end();
    return arrived_();
  }
  loading_.start([rules = match_.rules(), position = stateAt(destination_).position()](
                     const Progress& progress) { return rules.replay(position, {}, std::nullopt, progress).snapshot; },
                 [this](Snapshot snapshot) {
                   visit_ = {destination_, std::move(snapshot)};
                   if (isPlaying_) pause_.startTimer(betweenMoves, [this] { playFrom(ply() + 1); });
                   arrived_();
                 },
                 failed_);
}

void Lookback::playFrom(std::size_t steps) {
  isPlaying_ = true;
  load(steps);
}

void Lookback::end() {
  pause_.cancel();
  loading_.cancel();
  visit_.reset();
}

MatchState Lookback::stateAt(std::size_t ply) const {
  MatchState state = match_.state();
  if (std::exchange(state.timeline.cursor, ply) != ply) state.resigned = nobody;
  return state;
}

}  // namespace parlor
