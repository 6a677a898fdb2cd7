// One palette for every game, in light and dark.
#pragma once

#include <cstdint>

namespace parlor {

struct Color {
  std::uint32_t rgb = 0;
  double alpha = 1;

  constexpr Color faded(double share) const { return {rgb, alpha * share}; }
};

struct Theme {
  bool dark = false;
  Color ink;
  Color quietInk;
  Color card;
  Color tile;
  Color lightSquare;
  Color darkSquare;
  Color socket;
  Color rack;
  Color rackBack;
  Color felt;
  Color feltEdge;
  Color rail;
  Color banner;

  static constexpr Color white{0xffffff};
  static constexpr Color black{0x000000};
  static constexpr Color gold{0xf5b324};
  static constexpr Color focus{0x8b5cf6};
  static constexpr Color feltInk{0xf7f0d8};
  static constexpr Color advice{0x1673e6};  ///< No board is this blue, so it shows on all.
  static constexpr Color win{0x1f9d55};
  static constexpr Color draw{0x7d8794};
  static constexpr Color loss{0xd6403a};
};

inline constexpr Theme lightTheme{.ink = {0x2b2f36},
                                  .quietInk = {0x666c76},
                                  .card = {0xe2dccf},
                                  .tile = {0xfdfbf7},
                                  .lightSquare = {0xf5ecda},
                                  .darkSquare = {0xd3bf9c},
                                  .socket = {0xcbc3b2},
                                  .rack = {0x3c4658},
                                  .rackBack = {0xeceae6},
                                  .felt = {0x1f8553},
                                  .feltEdge = {0x14623d},
                                  .rail = {0x6e4526},
                                  .banner = {0xffffff}};

inline constexpr Theme darkTheme{.dark = true,
                                 .ink = {0xeef0f3},
                                 .quietInk = {0xa9afb9},
                                 .card = {0x22252a},
                                 .tile = {0x3c414b},
                                 .lightSquare = {0x656b78},
                                 .darkSquare = {0x484e5a},
                                 .socket = {0x15171a},
                                 .rack = {0x525d72},
                                 .rackBack = {0x1d1f23},
                                 .felt = {0x1a7046},
                                 .feltEdge = {0x0f4d30},
                                 .rail = {0x54351e},
                                 .banner = {0x1b1d21}};

}  // namespace parlor
