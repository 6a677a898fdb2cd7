#pragma once

#include <cstdint>
#include <vector>

#include "engine/ending.hpp"

namespace parlor::engine {

/// Remembers a number for each seat's moves, and forgets them all at no cost. Two moves rarely share a slot, and
/// then one is forgotten early.
class MoveNotes {
 public:
  void forget() { ++age_; }
  void note(Player seat, Move move, std::uint32_t number) { slots_[placeOf(seat, move)] = {age_, move, number}; }

  /// Null if the move has no note.
  const std::uint32_t* find(Player seat, Move move) const {
    const Slot& slot = slots_[placeOf(seat, move)];
    return slot.age == age_ && slot.move == move ? &slot.number : nullptr;
  }

 private:
  struct Slot {
    std::uint32_t age = 0;
    Move move = 0;
    std::uint32_t number = 0;
  };

  static constexpr int bits = 13;
  static std::size_t placeOf(Player seat, Move move) {
    constexpr std::uint32_t golden = 0x9E3779B1;
    return (static_cast<std::uint32_t>(move) * golden >> (32 - bits)) ^ static_cast<std::uint32_t>(seat);
  }

  std::vector<Slot> slots_ = std::vector<Slot>(1 << bits);
  std::uint32_t age_ = 1;
};

/// How the games went in which a player made a move at any later time, and not just next.
struct Credit {
  float mean = 0.5F;
  float games = 1;

  void add(float reward) { mean += (reward - mean) / ++games; }

  /// Mixes it with the move's own mean, which takes over as that is tried more often.
  float blendedWith(float ownMean, float visits) const {
    constexpr float bias = 0.001F;
    const float share = games / (games + visits + bias * games * visits);
    return share * mean + (1 - share) * ownMean;
  }
};

}  // namespace parlor::engine
