#pragma once

#include <optional>
#include <vector>

#include "core/position.hpp"
#include "engine/budget.hpp"

namespace parlor::runner {

/// Leads a game to the position that the host names. It keeps the last one, so one more move costs one move.
class Replayer {
 public:
  explicit Replayer(const std::vector<inspect::Game>& games) : games_(games) {}

  /// Throws an Error if the plugin has no such game.
  const inspect::Game& game(const std::string& id) const;

  /// Throws an Error that names the first move that does not fit, or the game's reason to refuse the options.
  const inspect::State& reach(const Position& position, std::optional<std::uint64_t> seed,
                              const engine::Watcher& watcher);

  /// Describes the position that was reached last.
  Snapshot snapshot() const;

 private:
  struct Line {
    std::vector<std::int32_t> options;
    inspect::State state;
    inspect::State beforeLastMove;
    std::vector<Step> steps{};
    std::optional<Move> lastMove{};  ///< The last that a player made.
    std::uint64_t chanceEvents = 0;
  };

  static bool leadsTo(const Line& line, const Position& position);
  static void make(Line& line, Move move);
  static void drawChance(Line& line, std::uint64_t seed);
  [[noreturn]] static void refuse(const Line& line, const std::string& name, std::size_t number);

  const std::vector<inspect::Game>& games_;
  std::optional<Line> line_;
};

}  // namespace parlor::runner
