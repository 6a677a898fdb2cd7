// From a game's view to what a person is shown and told.
#pragma once

#include <string>
#include <vector>

#include "core/position.hpp"

namespace parlor {

/// The game's seats in order of play. With `swapped`, each player has the other's name and pieces.
std::vector<Seat> seatsOf(const GameInfo& game, bool swapped);

/// `view` with nothing left to look up: every piece has a name and a look, an `owner` that picks its
/// colour, and the message, fields and notes have the players' names in them.
View dressed(View view, const GameInfo& game, bool swapped);

/// The status line: the dressed view's message, or else whose turn it is or who won.
std::string statusOf(const Snapshot& dressedSnapshot, const std::vector<Seat>& seats);

/// "X wins", "Draw".
std::string resultText(const Outcomes& result, const std::vector<Seat>& seats);

/// What stands in each cell of a dressed view, in order: "X", "4 × seed, queen", or nothing.
std::vector<std::string> contentsOfCells(const View& view);

/// What a screen reader calls each cell of a dressed view, in order: "b2, X" or "b2, empty".
std::vector<std::string> spokenCells(const View& view);

}  // namespace parlor
