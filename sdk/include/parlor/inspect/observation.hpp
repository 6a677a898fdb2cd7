// What one viewer gets to know in a game with secrets.
#pragma once

#include <optional>
#include <vector>

#include "../basics.hpp"

namespace parlor::inspect {

/// Whom a view is for.
struct Viewer {
  Player seat = nobody;  ///< Or a spectator.
  bool seesAll = false;  ///< As anyone may once the match is over.
  bool operator==(const Viewer&) const = default;
};

inline constexpr Viewer referee{nobody, true};

/// One step, as far as one viewer knows it.
struct Observation {
  Player mover = 0;
  std::optional<Move> move{};
  std::vector<std::int32_t> facts{};  ///< Ascending.
  bool operator==(const Observation&) const = default;
};

/// `move` with the numbers of two things exchanged. A thing, such as a card, has the low 16 bits of each move that
/// deals with it.
constexpr Move exchanged(Move move, Move first, Move second) {
  constexpr Move thing = 0xffff;
  const bool isEither = (move & thing) == (first & thing) || (move & thing) == (second & thing);
  return isEither ? move ^ ((first ^ second) & thing) : move;
}

}  // namespace parlor::inspect
