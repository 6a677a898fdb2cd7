// Other people's programs, and Parlor's first release, as opponents.
#pragma once

#include "benchmarks/duel.hpp"

namespace parlor::test {

/// Plays Breakthrough. `limit` follows UCI's `go`: "depth 6", "movetime 100".
Contestant fairyStockfish(const std::string& limit);

/// Plays Reversi, with no opening book.
Contestant grhino(int level);

/// Plays Backgammon by its neural network alone, with no cube.
Contestant gnubg();

/// Asks the `parlor` at `program` for a hint on one thread.
Contestant otherParlor(const Path& program, const Duel& duel, double seconds);

}  // namespace parlor::test
