#include "engine/learning/discovery.hpp"

#include <cmath>

#include "engine/payoff.hpp"
#include "engine/playout.hpp"

namespace parlor::engine {
namespace {

constexpr std::int64_t stepNanos = 2000;

using Kinds = std::vector<std::uint8_t>;

Kinds kindsOf(const State& state, Player viewer) {
  PlaceBuffer kinds;
  return {kinds.begin(), kinds.begin() + state.describe(viewer, kinds).count};
}

/// What random games show of a game's places, heuristic and scores.
class Census {
 public:
  explicit Census(const State& start) {
    PlaceBuffer kinds;
    PlaceBuffer piles{};
    const parlor_features features = start.describe(0, kinds, &piles);
    for (std::size_t place = 0; place < features.count; ++place)
      layout_.places.push_back({.isPile = piles[place] != 0});
    layout_.places.resize(features.count + 2);
    layout_.rows = static_cast<std::uint8_t>(features.grid_rows);
    layout_.columns = static_cast<std::uint8_t>(features.grid_columns);
    layout_.banks = static_cast<std::uint8_t>(start.seats());
    layout_.fewestFilled = PARLOR_MAX_PLACES;
  }

  void playOneGame(State state, Random& random, Budget& budget) {
    for (std::uint32_t step = 0; step < longestPlayout * 4 && !state.isOver() && budget.spend(stepNanos); ++step) {
      look(state, static_cast<Player>(random.below(static_cast<std::uint32_t>(state.seats()))));
      state.makeMove(randomMove(state, random));
    }
    for (Player seat = 0; state.isOver() && state.game().hasScores() && seat < state.seats(); ++seat)
      leads_.push_back(leadOf(state, seat));
  }

  Layout finish(int seats) {
    // Good play reaches what random play does not, so like places all get room for the most that any of them held.
    const std::span cells = std::span(layout_.places).first(layout_.cells());
    const std::span others = std::span(layout_.places).subspan(layout_.cells());
    for (Place& cell : cells) cell.highest = std::ranges::max(cells, {}, &Place::seen).seen;
    std::uint8_t highestPile = 0;
    for (const Place& place : others) highestPile = std::max(highestPile, place.isPile ? place.seen : highestPile);
    for (Place& place : others) place.highest = place.isPile ? highestPile : place.seen;
    layout_.places.back().highest = static_cast<std::uint8_t>(seats + 1);

    if (!guesses_.empty()) {
      std::ranges::sort(guesses_);
      layout_.heuristicScale = static_cast<float>(guesses_[guesses_.size() / 2]);
    }
    if (!leads_.empty()) {
      const Spread spread = spreadOf(leads_);
      layout_.scoreMean = static_cast<float>(spread.mean);
      layout_.scoreSpread = static_cast<float>(spread.deviation);
    }
    return layout_;
  }

 private:
  void look(const State& state, Player viewer) {
    PlaceBuffer kinds;
    layout_.read(state, viewer, kinds);
    for (std::size_t place = 0; place < layout_.places.size(); ++place)
      layout_.places[place].seen = std::max(layout_.places[place].seen, kinds[place]);
    const auto empty = static_cast<std::size_t>(std::ranges::count(std::span(kinds).first(layout_.cells()), 0));
    const auto filled = static_cast<std::uint16_t>(layout_.cells() - empty);
    layout_.fewestFilled = std::min(layout_.fewestFilled, filled);
    layout_.mostFilled = std::max(layout_.mostFilled, filled);
    layout_.hasChance |= state.toMove() == chance;
    if (layout_.banks > 1 && kindsOf(state, 0) != kindsOf(state, 1)) layout_.banks = 1;
    if (state.hasHeuristic() && isQuietForLearner(state))
      if (const double guess = std::abs(state.heuristic(viewer)); guess > 0) guesses_.push_back(guess);
  }

  Layout layout_;
  std::vector<double> guesses_;
  std::vector<double> leads_;
};

/// Whether `image` is `state` under the symmetry, as far as can be seen without making a move.
bool isImage(const State& image, const State& state, const Layout& layout, Symmetry symmetry) {
  if (image.isOver() || state.isOver()) return image.result() == state.result();
  const Kinds kinds = kindsOf(state, 0);
  Kinds turned = kinds;
  for (std::size_t cell = 0; cell < layout.cells(); ++cell) turned[layout.imageOf(cell, symmetry)] = kinds[cell];
  MoveBuffer buffer;
  return kindsOf(image, 0) == turned && image.toMove() == state.toMove() &&
         image.legalMoves(buffer).size() == state.legalMoves(buffer).size();
}

/// Plays a random game, and tries to follow it move for move on the turned board.
bool canMirrorGame(const State& start, const Layout& layout, Symmetry symmetry, Random& random, Budget& budget) {
  State state = start;
  State image = start;
  State next = start;
  MoveBuffer buffer;
  for (std::uint32_t step = 0; step < longestPlayout && !state.isOver(); ++step) {
    state.makeMove(randomMove(state, random));
    const auto follows = [&](Move move) {
      next = image;
      next.makeMove(move);
      return budget.spend(stepNanos) && isImage(next, state, layout, symmetry);
    };
    if (!std::ranges::any_of(image.legalMoves(buffer), follows)) return false;
    image = next;
  }
  return true;
}

}  // namespace

Layout discoverLayout(const State& start, Budget& budget) {
  constexpr int gamesToCount = 300;
  constexpr int gamesToMirror = 6;
  Random random(1);
  Census census(start);
  for (int game = 0; game < gamesToCount && budget.spend(0); ++game) census.playOneGame(start, random, budget);
  Layout layout = census.finish(start.seats());

  layout.symmetries = layout.cells() == 0 ? 1 : 0xff;
  const std::vector<Symmetry> possible = layout.symmetryList();
  layout.symmetries = 1;
  for (const Symmetry symmetry : std::span(possible).subspan(1)) {
    bool holds = isImage(start, start, layout, symmetry);
    for (int game = 0; holds && game < gamesToMirror; ++game)
      holds = canMirrorGame(start, layout, symmetry, random, budget);
    if (holds) layout.symmetries |= static_cast<std::uint8_t>(1 << symmetry);
  }
  return layout;
}

}  // namespace parlor::engine
