// What the SDK's named colours look like.
#pragma once

#include <parlor/basics.hpp>
#include <parlor/look.hpp>

#include "paint/theme.hpp"

namespace parlor {

/// A colour with its highlight and its shadow.
struct Shades {
  std::uint32_t light;
  std::uint32_t body;
  std::uint32_t dark;

  /// What can be read on it.
  Color ink() const;
};

bool isFaint(tabletop::Color color);
/// Whether it leaves the choice to the host, as an unknown colour does too.
bool isUsual(tabletop::Color color);

/// For a piece: its own colour, or else its side's.
Shades shadesOf(tabletop::Color color, Player side = nobody);

/// For a flat area of the board, which is calmer than the pieces on it. `usual` is for a colour that is.
Color flatColorOf(tabletop::Color color, const Theme& theme, Color usual);

}  // namespace parlor
