#pragma once

#include <optional>
#include <parlor/inspect/state.hpp>

#include "model/standing.hpp"

namespace parlor::engine {

using inspect::MoveBuffer;
using inspect::State;

/// Every seat's outcome in a finished game, packed small enough for the nodes of a tree.
class Ending {
 public:
  /// A draw for all, which is also how a game that never ends counts.
  Ending() = default;

  explicit Ending(const inspect::Outcomes& outcomes) : bits_(0) {
    for (std::size_t seat = 0; seat < outcomes.size(); ++seat)
      bits_ |= static_cast<std::uint16_t>((static_cast<int>(outcomes[seat]) + 1) << 2 * seat);
  }

  /// 0 for a loss, 1 for a draw and 2 for a win.
  std::uint32_t halfPointsOf(Player seat) const { return bits_ >> 2 * seat & 3U; }
  Outcome outcomeOf(Player seat) const { return static_cast<Outcome>(static_cast<int>(halfPointsOf(seat)) - 1); }

  auto operator<=>(const Ending&) const = default;  // NOLINT(modernize-use-nullptr): it misreads <=>

 private:
  std::uint16_t bits_ = static_cast<std::uint16_t>(0x5555 >> (16 - 2 * inspect::limit::seats));
};

/// Nothing while the game goes on.
inline std::optional<Ending> endingOf(const State& state) {
  const std::optional<inspect::Outcomes> outcomes = state.result();
  return outcomes ? std::optional(Ending(*outcomes)) : std::nullopt;
}

}  // namespace parlor::engine
