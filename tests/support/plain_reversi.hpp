// Reversi and a solver for it that share nothing with Parlor, to hold the coach against.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/review.hpp"
#include "support/product.hpp"

namespace parlor::test {

/// A finished game whose first 42 discs are placed well enough to keep it close, and whose last 18 are placed by
/// `easy`.
LoadedMatch closeReversiGame(std::uint64_t seed);

struct SlipCount {
  int real = 0;
  int found = 0;
  int invented = 0;  ///< This includes any that is found with the wrong loss.
};

/// Compares a review of a whole game with the truth, in the turns with at most so many empty squares.
SlipCount countSlips(const Review& review, int emptySquares);

}  // namespace parlor::test
