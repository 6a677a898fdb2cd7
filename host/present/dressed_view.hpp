// A game's view leaves names, looks and colours to the host. Dressing it fills them in.
#pragma once

#include <string>
#include <vector>

#include "model/game_descriptor.hpp"
#include "model/seating.hpp"
#include "model/view.hpp"

namespace parlor {

/// The side that each seat plays, in order of play. Each has a look.
std::vector<Side> sidesOf(const GameDescriptor& game, const Seating& seating);

/// `view` with nothing left to look up: every piece has a name and a look, its `owner` is a side and so picks its
/// colour, and the message, fields and notes have the players' names in them.
View dressed(View view, const GameDescriptor& game, const Seating& seating = {});

/// What stands in each cell of a dressed view, in order: "X", "4 × seed, queen", or nothing.
std::vector<std::string> contentsOfCells(const View& view);

/// What a screen reader calls each cell of a dressed view, in order: "b2, X" or "b2, empty".
std::vector<std::string> spokenCells(const View& view);

}  // namespace parlor
