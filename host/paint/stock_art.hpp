// The pieces that every game may use. The sides differ in shape as well as in colour.
#pragma once

#include <parlor/look.hpp>
#include <parlor/view_items.hpp>
#include <string>

#include "paint/theme.hpp"

namespace parlor {

using Svg = std::shared_ptr<const std::string>;

struct StockArt {
  Svg svg;           ///< Null for text alone.
  std::string text;  ///< What is still to be printed on it,
  double textShare;  ///< within this share of its width,
  Color ink;         ///< in this colour.
};

/// For a look with the game's own SVG, only the text and ink count. `aspect` is width over height.
StockArt stockArt(const Look& look, Player owner, const Theme& theme, double aspect);

/// A look's main colour: its own, or its side's, or grey.
Color colorOf(const Look& look, Player owner);

}  // namespace parlor
