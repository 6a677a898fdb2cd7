// All that goes into one picture of a board.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "paint/animator.hpp"
#include "paint/board_layout.hpp"

namespace parlor {

/// What analysis says of the move on a cell.
struct Rating {
  std::string cell;
  std::optional<Outcome> proven;
  double score = 0.5;
  bool exactOdds = false;
  int rank = 0;  ///< If not 0, all that is known is how the move compares with the others.
};

/// What the host adds to a game's view. Cells go by name.
struct Overlays {
  std::string hover;
  std::string focus;
  std::vector<std::string> lastMove;
  std::vector<std::string> selection;
  std::vector<std::string> picked;
  std::vector<std::string> targets;
  std::vector<std::string> hint;
  std::vector<std::string> played;  ///< In a review, the move that the hint would have bettered.
  std::vector<Rating> ratings;
  std::optional<View> preview;  ///< The dressed view that a click on `hover` would lead to.
  std::string draggedPiece;
  Point dragPoint;  ///< In board units.
};

struct Scene {
  const View& view;
  const BoardLayout& layout;
  const Theme& theme;
  const Overlays& overlays;
  double scale = 1;  ///< Device pixels to a canvas unit.
  /// However much a view asks for, a picture takes no longer than this: the rest is left out.
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(700);

  bool hasTime() const { return std::chrono::steady_clock::now() < deadline; }
};

}  // namespace parlor
