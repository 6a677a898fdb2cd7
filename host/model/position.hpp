// How the host names a position, and what a runner tells of it.
#pragma once

#include <cstdint>
#include <optional>
#include <parlor/inspect/state.hpp>
#include <string>
#include <vector>

#include "model/line.hpp"
#include "model/standing.hpp"
#include "model/view.hpp"

namespace parlor {

using inspect::NamedMove;

struct Position {
  std::string game;
  std::vector<std::int32_t> options;
  Line line;
};

/// The moves that can be made in a position.
struct LegalMoves : std::vector<NamedMove> {
  /// The one with this number, or with this name in any letter case; null if there is none.
  const NamedMove* find(Move move) const;
  const NamedMove* find(std::string_view name) const;
};

/// All that the rules say of one position.
struct Snapshot {
  Player toMove = nobody;  ///< `nobody` once the game is over.
  Standings standings;     ///< Empty until then.
  LegalMoves legalMoves;
  View view;
  std::vector<std::string> lastMoveCells;
  std::vector<int> scores;  ///< So far; empty in a game without.
  std::vector<Player> out;  ///< The seats that move no more.
  bool automatic = false;   ///< The only legal move is to be made without asking.

  bool isOver() const { return !standings.empty(); }
};

}  // namespace parlor
