#pragma once

#include <optional>
#include <vector>

#include "base/progress.hpp"
#include "model/move_reader.hpp"
#include "protocol/messages.hpp"

namespace parlor::runner {

/// Leads a game to the position that the host names. It keeps the last one, so one more move costs one move.
class Replayer {
 public:
  explicit Replayer(const std::vector<inspect::Game>& games) : games_(games) {}

  /// Throws an Error if the plugin has no such game.
  const inspect::Game& game(const std::string& id) const;

  /// The opening position. Throws an Error if the options do not fit.
  inspect::State start(const std::string& id, const std::vector<std::int32_t>& options) const;

  /// Throws an Error that gives the game's reason to refuse the options, or names the first step that does not fit.
  const inspect::State& reach(const Position& position, const Progress& progress);

  /// The same, and then the request's own moves.
  protocol::Replayed replay(const protocol::Replay& request, const Progress& progress);

 private:
  /// A game as far as it has been played.
  struct Played {
    std::vector<std::int32_t> options;
    inspect::State state;
    inspect::State beforeLastMove;
    std::optional<Move> lastMove{};  ///< The last that a player made.
    std::size_t steps = 0;
    std::uint64_t chanceEvents = 0;
    std::string chanceKey{};

    bool isChanceToMove() const { return !state.result() && state.toMove() == chance; }
    Step make(Move move);
    Move drawOutcome(std::uint64_t seed) const;
    Snapshot snapshot() const;
    PrivateView privateViewOf(Viewer viewer) const;
  };

  static std::optional<Move> read(const Played& played, MoveReader& reader, const std::optional<std::uint64_t>& seed,
                                  std::size_t number);
  static std::optional<Move> nextOf(const Sequel& sequel, std::size_t index, const Played& played, Player player);
  [[noreturn]] static void refuse(const Played& played, const std::string& word, std::size_t number, bool seeded);

  const std::vector<inspect::Game>& games_;
  std::optional<Played> played_;
  Line line_;  // It leads to `played_`, unless an error has left that further on.
};

}  // namespace parlor::runner
