#pragma once

#include "engine/guesses.hpp"

namespace parlor::engine {

/// Ranks the moves of a game for two without chance by its heuristic: principal variation search, deeper and deeper,
/// with a table that all threads share. It searches unlikely moves less deeply, so it proves nothing.
void searchAlphaBeta(Inquiry& inquiry, Budget& budget, const Effort& effort, int threads);

}  // namespace parlor::engine
