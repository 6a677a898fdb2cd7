#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace parlor::engine {

/// The transposition table of the alpha-beta search. Threads share it without a lock: a slot that two of them
/// wrote at once no longer matches any key.
class ValueTable {
 public:
  enum class Bound : std::uint8_t { exact, atLeast, atMost };

  struct Entry {
    std::int32_t value;
    std::uint16_t best;  ///< The move's place among the legal ones.
    std::int8_t depth;
    Bound bound;

    /// Whether it tells all that a search between these two values would.
    bool settles(std::int32_t alpha, std::int32_t beta) const {
      return bound == Bound::exact || (bound == Bound::atLeast ? value >= beta : value <= alpha);
    }
  };

  explicit ValueTable(std::size_t slots) : slots_(std::bit_floor(slots)) {}

  std::optional<Entry> find(std::uint64_t key) const {
    const Slot& slot = slots_[key & (slots_.size() - 1)];
    const std::uint64_t entry = slot.entry.load(std::memory_order_relaxed);
    if (entry == 0 || (slot.check.load(std::memory_order_relaxed) ^ entry) != key) return std::nullopt;
    return std::bit_cast<Entry>(entry);
  }

  void store(std::uint64_t key, Entry entry) {
    Slot& slot = slots_[key & (slots_.size() - 1)];
    const auto bits = std::bit_cast<std::uint64_t>(entry);
    slot.entry.store(bits, std::memory_order_relaxed);
    slot.check.store(key ^ bits, std::memory_order_relaxed);
  }

 private:
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> entry;
  };

  std::vector<Slot> slots_;
};

}  // namespace parlor::engine
