// A game's view leaves names, looks and colours to the host. Dressing it fills them in.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/game_descriptor.hpp"
#include "model/seating.hpp"
#include "model/view.hpp"

namespace parlor {

/// `view` with whichever of its layouts fills most of a room that is `aspect` times as wide as it is high. With 0, it
/// keeps its first.
View fittedTo(View view, double aspect);

/// The side that each seat plays, in order of play. Each has a look, and its player's name if they have one.
std::vector<Side> sidesOf(const GameDescriptor& game, const Seating& seating);

/// The seat from whose side the board is seen: the viewer's, or else the first human's.
Player nearSeatOf(const Seating& seating, Player viewer);

/// `view` with nothing left to look up: every piece has a name and a look, its `owner` is a side and so picks its
/// colour, and its texts have the players' names in them. The viewer's side, or else the first human's, is at the
/// bottom; or if `flipped`, the opposite one.
View dressed(View view, const GameDescriptor& game, const Seating& seating = {}, bool flipped = false,
             Player viewer = nobody);

/// Whether a cell is part of a table, and so holds its label.
bool isInTable(const ViewCell& cell);

/// The text that is printed on the board, but for bare numbers, which mean nothing without their place.
std::vector<std::string> printedWords(const View& view);

/// A chart in words: "Bankroll: from 1000 to 940".
std::string trendOf(const Chart& chart);

/// What stands in each cell of a dressed view, in order: "X", "4 × seed, queen", or nothing.
std::vector<std::string> contentsOfCells(const View& view);

enum class CalledBy { title, name };

/// What a screen reader calls each cell of a dressed view, in order: "b2, X" or "b2, empty".
std::vector<std::string> spokenCells(const View& view, CalledBy calledBy = CalledBy::title);

/// The keys that do something in a view. The digits select its tools, unless the game has another use for them.
std::set<std::string> keysOf(const View& view);

/// Whether the first button should stand out: not if it is refused or warned of, or one of a row of keys.
bool suggestsFirst(const std::vector<Button>& buttons);

}  // namespace parlor
