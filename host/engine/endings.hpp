#pragma once

#include "engine/searcher.hpp"

namespace parlor::engine {

/// Proves the moves that end the game at once. It costs one try of each, so no level need ever miss a win.
void findEndings(Inquiry& inquiry, Budget& budget);

}  // namespace parlor::engine
