// What a game's positions are made of, as far as the learner cares.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/ending.hpp"

namespace parlor::engine {

using inspect::PlaceBuffer;

struct Place {
  std::uint8_t highest = 0;  ///< The highest kind that has weights. Any higher one counts as this.
  std::uint8_t seen = 0;     ///< The highest that random games showed here.
  bool isPile = false;
};

/// The eight ways to turn and mirror a grid. 0 leaves it as it is.
using Symmetry = std::uint8_t;
inline constexpr Symmetry symmetryCount = 8;

struct Layout {
  /// The game's own, and then two of the learner's: the viewer's seat, and whose turn it is.
  std::vector<Place> places;
  std::uint8_t rows = 0;  ///< Of the grid that the first places form, if they do.
  std::uint8_t columns = 0;
  std::uint8_t symmetries = 1;  ///< A bit for each one that the rules have.
  std::uint8_t banks = 1;  ///< Sets of weights: one for each seat, unless the game turns itself to face the viewer.
  bool hasChance = false;
  std::uint16_t fewestFilled = 0;  ///< How many cells of the grid are in use tells how late in the game it is.
  std::uint16_t mostFilled = 0;
  float heuristicScale = 0;  ///< The usual size of the game's heuristic; 0 if it has none.
  float scoreMean = 0;       ///< Of the final lead in score, in random games.
  float scoreSpread = 0;     ///< 0 in a game without scores.

  std::size_t cells() const { return std::size_t{rows} * columns; }
  std::vector<Symmetry> symmetryList() const;
  /// Where `symmetry` takes a cell of the grid.
  std::size_t imageOf(std::size_t cell, Symmetry symmetry) const;

  /// From 0 to 1, with `filled` cells in use.
  float lateness(int filled) const;
  /// The heuristic, brought to between -1 and 1.
  float squashed(const State& state, Player viewer) const;
  /// What the learner plays for, from -1 to 1: mostly the margin where skill decides it, and mostly the place with
  /// chance.
  double rewardOf(const State& finished, Player seat) const;

  /// Fills `kinds` with what is in each place, and zeros up to the end of a word.
  void read(const State& state, Player viewer, PlaceBuffer& kinds) const;
};

/// Whether the learner puts a value on this position, or looks past it.
inline bool isQuietForLearner(const State& state) {
  return state.tellsQuiet() ? state.isQuiet() : state.toMove() != chance;
}

}  // namespace parlor::engine
