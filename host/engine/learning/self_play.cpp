#include "engine/learning/self_play.hpp"

#include "engine/playout.hpp"

namespace parlor::engine {
namespace {

constexpr std::uint32_t longestGame = 20'000;
constexpr std::uint32_t longestRandomOpening = 8;
constexpr std::uint32_t oneRandomMoveIn = 20;  // Only without chance, which gives variety enough.
constexpr float lambda = 0.7F;
constexpr float discount = 0.995F;  // Without chance, this makes a winner get on with it.

}  // namespace

SelfPlay::SelfPlay(const State& start, const Architecture& architecture, std::size_t capacity)
    : architecture_(architecture),
      places_(architecture.layout.places.size()),
      capacity_(capacity),
      start_(start),
      state_(start),
      kept_(capacity),
      keptKinds_(capacity * places_) {}

std::size_t SelfPlay::finishGame(QuickPlayer& player, Random& random) {
  for (; !state_.isOver() && steps_ < longestGame; ++steps_) {
    state_.makeMove(nextMove(player, random));
    if (!state_.isOver() && isQuietForLearner(state_)) noteVisit(player, random);
  }
  const std::size_t examples = keepExamples();
  state_ = start_;
  steps_ = 0;
  randomOpening_ = random.below(longestRandomOpening + 1);
  visits_.clear();
  visitedKinds_.clear();
  return examples;
}

Move SelfPlay::nextMove(QuickPlayer& player, Random& random) {
  if (state_.toMove() == chance) return randomMove(state_, random);
  const bool explores = randomOpening_ > 0 || (!architecture_.layout.hasChance && random.below(oneRandomMoveIn) == 0);
  if (!explores) return player.choose(state_);
  if (randomOpening_ > 0) --randomOpening_;
  if (!visits_.empty()) visits_.back().wasLeftAtRandom = true;
  MoveBuffer buffer;
  return anyPromisingMove(state_, random, buffer);
}

void SelfPlay::noteVisit(QuickPlayer& player, Random& random) {
  const int seats = state_.seats();
  const bool isDuel = seats == 2 && state_.toMove() != chance;
  const Player viewer = isDuel ? state_.toMove() : static_cast<Player>(random.below(static_cast<std::uint32_t>(seats)));
  Visit visit{viewer, architecture_.layout.squashed(state_, viewer), {}};
  for (Player seat = 0; seat < seats; ++seat)
    visit.values[static_cast<std::size_t>(seat)] =
        isDuel && seat == 1 ? -visit.values[0] : player.rewardOf(state_, seat);
  visits_.push_back(visit);
  PlaceBuffer kinds;
  architecture_.layout.read(state_, viewer, kinds);
  visitedKinds_.insert(visitedKinds_.end(), kinds.begin(), kinds.begin() + static_cast<std::ptrdiff_t>(places_));
}

// Going backwards, each position's target is a blend of the next one's value and the next one's target.
std::size_t SelfPlay::keepExamples() {
  const Layout& layout = architecture_.layout;
  const auto seats = static_cast<std::size_t>(start_.seats());
  const std::size_t before = everKept_;
  Values targets{};  // A game that never ends is a draw.
  for (std::size_t seat = 0; state_.isOver() && seat < seats; ++seat)
    targets[seat] = static_cast<float>(layout.rewardOf(state_, static_cast<Player>(seat)));
  for (std::size_t index = visits_.size(); index-- > 0;) {
    const Visit& visit = visits_[index];
    if (!visit.wasLeftAtRandom) {
      const std::size_t slot = everKept_++ % capacity_;
      kept_[slot] = {static_cast<std::uint8_t>(architecture_.bankOf(visit.viewer)), visit.guess,
                     targets[static_cast<std::size_t>(visit.viewer)]};
      std::copy_n(&visitedKinds_[index * places_], places_, &keptKinds_[slot * places_]);
    }
    for (std::size_t seat = 0; seat < seats; ++seat)
      targets[seat] = std::lerp(visit.values[seat], targets[seat], visit.wasLeftAtRandom ? 0 : lambda) *
                      (layout.hasChance ? 1 : discount);
  }
  return everKept_ - before;
}

Example SelfPlay::anyExample(Random& random) const {
  const std::size_t slot = random.below(static_cast<std::uint32_t>(std::min(everKept_, capacity_)));
  return {&keptKinds_[slot * places_], kept_[slot].bank, kept_[slot].guess, kept_[slot].target};
}

}  // namespace parlor::engine
