/// @file
/// How a piece looks.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "abi.h"

namespace parlor {

/// Stock art or SVG, with or without text on it, or text alone. Stock art takes its colour and shape
/// from the piece's owner. The default look is that of the owner's seat.
struct Look {
  std::string stock{};                       ///< The name of a stock piece.
  std::shared_ptr<const std::string> art{};  ///< An SVG document, shared between copies.
  std::string text{};                        ///< A die's face, a chip's value, or text to print on top.

  /// A cross or a nought.
  static Look mark() { return {.stock = "mark"}; }
  /// A flat counter.
  static Look disc() { return {.stock = "disc"}; }
  /// A polished pebble.
  static Look stone() { return {.stock = "stone"}; }
  /// A standing figure.
  static Look pawn() { return {.stock = "pawn"}; }
  /// A die that shows `face`: pips for 1 to 6, blank for 0, figures otherwise.
  static Look die(int face) { return {.stock = "die", .text = std::to_string(face)}; }
  /// A casino chip, coloured by its `value`.
  static Look chip(long long value) { return {.stock = "chip", .text = std::to_string(value)}; }
  /// A tile with a number on it.
  static Look number(long long value) { return {.stock = "number", .text = std::to_string(value)}; }
  /// A line with round ends, of whatever shape its place is; in a square, a dot.
  static Look bar() { return {.stock = "bar"}; }
  /// A wash of colour over its whole place.
  static Look fill() { return {.stock = "fill"}; }
  /// A few characters, with no art behind them.
  static Look label(std::string text) { return {.text = std::move(text)}; }
  /// The game's own art: a whole SVG document of at most 1 MB, stretched over the piece's place.
  /// In it, `currentColor` is the owner's colour, which follows a swap of pieces.
  static Look svg(std::string document) { return {.art = std::make_shared<const std::string>(std::move(document))}; }

  /// Whether this is the default look.
  bool empty() const { return stock.empty() && !art && text.empty(); }

  /// Whether the two would be drawn alike.
  bool operator==(const Look& other) const {
    const bool sameArt = art == other.art || (art && other.art && *art == *other.art);
    return sameArt && stock == other.stock && text == other.text;
  }
};

/// @cond
namespace detail {

inline parlor_look toAbi(const Look& look) {
  return {sizeof(parlor_look), look.stock.c_str(), look.art ? look.art->c_str() : nullptr, look.text.c_str()};
}

}  // namespace detail
/// @endcond

}  // namespace parlor
