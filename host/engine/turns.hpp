// Advice for a whole turn: one seat's moves, up to the next outcome or the next player.
#pragma once

#include "engine/think.hpp"
#include "engine/think_blind.hpp"

namespace parlor::engine {

/// As `think`, and if the search asks for it, fills in the advice's turn.
Advice thinkTurn(const State& state, const Search& search, const Progress& progress, Memory& memory,
                 const Weights* weights);

/// The same for `thinkBlind`. The turn ends early where the mover cannot tell what a move will bring.
Advice thinkTurnBlind(const State& start, const Record& record, const Search& search, const Progress& progress,
                      std::optional<Belief>& belief);

}  // namespace parlor::engine
