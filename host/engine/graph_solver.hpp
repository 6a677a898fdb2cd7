#pragma once

#include "core/advice.hpp"
#include "engine/budget.hpp"
#include "engine/playout.hpp"

namespace parlor::engine {

/// Solves a small game by listing all of its positions, which copes with chance and with loops.
/// Play that goes on for ever is a draw.
///
/// On success it fills in `advice.verdicts`, one for each of the root's moves in order, and with chance
/// `advice.winProbability` too. It returns false if the game is too large for the budget or for memory.
bool solveGraph(const State& root, Advice& advice, Budget budget);

}  // namespace parlor::engine
