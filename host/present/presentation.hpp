// From a match to what a person is shown and told. Widgets and commands see a match only through these.
#pragma once

#include <string>
#include <vector>

#include "play/match.hpp"
#include "present/dressed_view.hpp"
#include "present/move_history.hpp"

namespace parlor {

struct Presentation {
  View view;  ///< Dressed.
  LegalMoves legalMoves;
  std::vector<std::string> lastMoveCells;
  std::string mover;     ///< The name of the player to move, if there are several players.
  std::string status;    ///< The game's own message, or else whose turn it is or who won.
  std::string result;    ///< "X wins", "Draw"; nothing until the game is over.
  std::string news;      ///< "O played b2", with every move of the last turn; nothing if a person here made it.
  std::string outcomes;  ///< "Dice: 3-4", for those who cannot see the dice.
  MoveHistory history;
};

Presentation present(const GameDescriptor& game, const MatchState& state, const Snapshot& snapshot);
inline Presentation present(const LoadedMatch& match) {
  return present(match.rules.game(), match.state, match.snapshot);
}
inline Presentation present(const Match& match) { return present(match.game(), match.state(), match.snapshot()); }

/// A player as the row above the board shows them. It changes while the position does not, so it stands apart.
struct PlayerCard {
  std::string name;
  std::string description;  ///< "Human", "Computer, easy", "Thinking…".
  Look icon;
  Player side = nobody;
  bool toMove = false;  ///< Never set in a game for one.
  double progress = 0;  ///< How far the computer has got with its move.
};

std::vector<PlayerCard> presentPlayers(const Match& match);

/// Joins whichever of `parts` are not empty into sentences.
std::string sentences(std::initializer_list<std::string> parts);

}  // namespace parlor
