#pragma once

#include "engine/guesses.hpp"

namespace parlor::engine {

/// Gives the moves of a game for two without chance their leads: principal variation search, deeper and deeper, with a
/// table that all threads share. It searches unlikely moves less deeply, so it proves nothing.
void searchAlphaBeta(Inquiry& inquiry, Budget& budget, int deepest, int threads);

}  // namespace parlor::engine
