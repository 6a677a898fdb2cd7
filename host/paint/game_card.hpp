// A game's card in the gallery.
#pragma once

#include "paint/canvas.hpp"

namespace parlor {

struct GameCard {
  static constexpr Point size{188, 214};
  static constexpr Point boardSize{188, 128};

  std::string name;
  std::string summary;
  std::string players;
  std::string offer;  ///< What a click does, unless it just starts a game.
  Image board;        ///< Null until it has come. It is `boardSize` times the scale.
};

Image pictureOf(const GameCard& card, double scale, const Theme& theme);

}  // namespace parlor
