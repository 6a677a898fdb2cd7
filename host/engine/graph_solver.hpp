#pragma once

#include "engine/searcher.hpp"

namespace parlor::engine {

/// Solves a small game by listing all of its positions, which copes with chance and with loops. Play that goes on
/// for ever is a draw. It proves every move, or with chance gives every move its odds; or it changes nothing.
void solveGraph(Inquiry& inquiry, Budget& budget);

/// Gives every move its odds, if an earlier search solved this position along with its own.
void recallOdds(Inquiry& inquiry, Budget& budget);

}  // namespace parlor::engine
