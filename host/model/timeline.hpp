#pragma once

#include "model/line.hpp"

namespace parlor {

/// A match's steps, and how far along them it stands. Those past the cursor were undone, and Redo makes them again.
struct Timeline {
  Line line;
  std::size_t cursor = 0;
  bool endsGame = false;  ///< The game is over after the line's last step.

  /// The steps up to the cursor.
  Line made() const { return line.first(cursor); }
  bool hasUndone() const { return cursor < line.size(); }
  bool isOver() const { return endsGame && !hasUndone(); }

  /// The first place from `place` on at which chance is not about to move.
  std::size_t afterChance(std::size_t place) const {
    while (place < line.size() && line[place].player == chance) ++place;
    return place;
  }

  /// Makes `steps` at the cursor, in place of those that were undone.
  void advance(const std::vector<Step>& steps, bool endTheGame) {
    line = made();
    line.append(steps);
    cursor = line.size();
    endsGame = endTheGame;
  }

  bool operator==(const Timeline&) const = default;
};

}  // namespace parlor
