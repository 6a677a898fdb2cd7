#pragma once

#include "engine/searcher.hpp"

namespace parlor::engine {

/// Asks the game's own perfect player about each move. It may take longer than the level's usual time, but not
/// longer than a time that was asked for.
void consultOracle(Inquiry& inquiry, Budget& budget);

}  // namespace parlor::engine
