#pragma once

#include <array>
#include <cstdint>
#include <parlor/basics.hpp>
#include <vector>

namespace parlor::engine {

/// The transposition table of ProofSearch. It starts small, so that a short search pays for little memory,
/// and grows up to a bound; after that, entries that took less work give way.
class ProofTable {
 public:
  struct Entry {
    std::uint64_t key = 0;
    Move best = 0;
    std::int16_t depth = 0;
    bool forced = false;      ///< The goal is reached within `depth` moves; otherwise, not within them.
    std::uint8_t effort = 0;  ///< The logarithm of the work behind it; 0 for an empty slot.
  };

  const Entry* find(std::uint64_t key) const {
    for (const Entry& entry : bucketFor(key).entries)
      if (entry.key == key && entry.effort != 0) return &entry;
    return nullptr;
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucketFor(key)); }

  void store(const Entry& entry) {
    if (used_ > buckets_.size() * 2 && buckets_.size() < mostBuckets) grow();
    auto& entries = buckets_[entry.key & (buckets_.size() - 1)].entries;
    Entry* victim = entries.data();
    for (Entry& slot : entries) {
      if (slot.key == entry.key) {
        victim = &slot;
        break;
      }
      if (slot.effort < victim->effort) victim = &slot;
    }
    used_ += victim->effort == 0 ? 1 : 0;
    *victim = entry;
  }

 private:
  struct alignas(64) Bucket {
    std::array<Entry, 4> entries;
  };
  static constexpr std::size_t mostBuckets = (64 << 20) / sizeof(Bucket);

  const Bucket& bucketFor(std::uint64_t key) const { return buckets_[key & (buckets_.size() - 1)]; }

  void grow() {
    std::vector<Bucket> old(buckets_.size() * 4);
    old.swap(buckets_);
    used_ = 0;
    for (const Bucket& bucket : old)
      for (const Entry& entry : bucket.entries)
        if (entry.effort != 0) store(entry);
  }

  std::vector<Bucket> buckets_ = std::vector<Bucket>(256);
  std::size_t used_ = 0;
};

}  // namespace parlor::engine
