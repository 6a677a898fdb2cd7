#include "model/position.hpp"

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

}  // namespace parlor
