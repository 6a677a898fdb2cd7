#pragma once

#include "engine/searcher.hpp"

namespace parlor::engine {

/// The logarithm of the number of ways in which the game can go on, in random play or in good play, whichever lasts
/// longer. Counting stops at `enough`.
double choiceBitsLeft(const Inquiry& inquiry, double enough);

/// Proves the moves of a game with a judge and no chance, by null-window alpha-beta to the very end. Unlike ProofSearch
/// it does not look for the shortest win, and that makes it far quicker where every game lasts about as long.
void solveEnding(Inquiry& inquiry, Budget& budget);

}  // namespace parlor::engine
