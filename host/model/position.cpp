#include "model/position.hpp"

#include "base/error.hpp"

#include "base/text.hpp"

namespace parlor {

const NamedMove* LegalMoves::find(Move move) const {
  const auto found = std::ranges::find(*this, move, &NamedMove::move);
  return found == end() ? nullptr : &*found;
}

const NamedMove* LegalMoves::find(std::string_view name) const {
  const auto found = std::ranges::find_if(*this, [&](const NamedMove& move) { return sameName(move.name, name); });
  return found == end() ? nullptr : &*found;
}

void requireMover(Player toMove, bool chanceWillDo) {
  if (toMove == nobody) throw Error(tr("the game is over, so there is no move to find"));
  if (toMove == chance && !chanceWillDo)
    throw Error(tr("chance moves next: add its outcome to the moves, or give a seed"));
}

}  // namespace parlor
