#pragma once

#include <mutex>

#include "engine/memory.hpp"
#include "model/position.hpp"

namespace parlor::runner {

/// Holds the engine's memory between the searches of one match. Any threads may call it at once.
class MemoryKeeper {
 public:
  /// Whatever of the last search applies to `position`.
  engine::Memory takeFor(const Position& position);

  /// Keeps what a search of `root`, at `position`, has learnt about the move that it chose.
  void keep(engine::Memory memory, Position position, inspect::State root, const std::string& move);

 private:
  struct Kept {
    engine::Memory memory;
    Position position;
    inspect::State state;
  };

  std::mutex mutex_;
  std::optional<Kept> kept_;
};

}  // namespace parlor::runner
