#pragma once

#include "engine/guesses.hpp"

namespace parlor::engine {

/// Ranks the moves of any game by its heuristic, averaging over chance, deeper and deeper. Depth is counted in quiet
/// positions. Every other seat is taken to play against the mover.
void searchExpectimax(Inquiry& inquiry, Budget& budget, const Effort& effort);

}  // namespace parlor::engine
