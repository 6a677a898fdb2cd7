#include "desk/trails.hpp"

#include <unordered_map>

namespace parlor {
namespace {

/// Only pieces with an owner count, since dice and cards are moved about for show.
std::vector<Arrow> arrowsBetween(const View& before, const View& after) {
  std::unordered_map<std::string_view, std::string_view> oldCells;
  for (const Piece& piece : before.pieces) oldCells[piece.id] = piece.cell;
  std::vector<Arrow> arrows;
  for (const Piece& piece : after.pieces) {
    const std::string_view from = oldCells[piece.id];
    if (piece.owner != nobody && !from.empty() && !piece.cell.empty() && from != piece.cell)
      arrows.push_back({std::string(from), piece.cell});
  }
  return arrows;
}

}  // namespace

void Trails::noteMove(Player mover, Player you, const View& before, const View& after) {
  constexpr std::size_t mostInATurn = 8;  // More would hide the board.
  const std::vector<Arrow> arrows = arrowsBetween(before, after);
  const Player last = std::exchange(lastMover_, mover);
  // A throw of one's own leaves them, as they bear on the move that comes next.
  if (mover == you ? !arrows.empty() : you != nobody && last == you) clear();
  if (mover == you) return;
  std::vector<Arrow>& turn = byMover_[mover];
  if (mover != last) turn.clear();
  if (turn.size() + arrows.size() <= mostInATurn) turn.insert(turn.end(), arrows.begin(), arrows.end());
}

std::vector<Arrow> Trails::arrows() const {
  std::vector<Arrow> all;
  for (const auto& [mover, arrows] : byMover_) all.insert(all.end(), arrows.begin(), arrows.end());
  return all;
}

}  // namespace parlor
