// The yardstick: random games of four in a row and nothing else, as fast as portable code plays them.
#pragma once

#include <array>
#include <cstdint>

namespace parlor::test {

class Baseline {
 public:
  /// Plays one game, and returns how many discs it took; 43 for a draw.
  int play() {
    std::array<Bits, 7> free{1ULL, 1ULL << 7, 1ULL << 14, 1ULL << 21, 1ULL << 28, 1ULL << 35, 1ULL << 42};
    std::uint64_t random = random_;
    const auto nextColumn = [&] {
      random = random * 6364136223846793005 + 1442695040888963407;
      return (random >> 32) * 7 >> 32;
    };
    const auto drop = [&](Bits& discs, bool mayBeFull) {
      std::uint64_t column = nextColumn();
      while (mayBeFull && (free[column] & aboveColumns) != 0) column = nextColumn();
      discs |= free[column];
      free[column] *= 2;
    };
    Bits first = 0;
    Bits second = 0;
    // In the first six moves nobody can win, and no column can be full.
    for (int round = 0; round < 3; ++round) {
      drop(first, false);
      drop(second, false);
    }
    int discs = 7;
    for (; discs <= 42; ++discs) {
      drop(first, true);
      if (hasFour(first)) break;
      ++discs;
      drop(second, true);
      if (hasFour(second)) break;
    }
    random_ = random;
    return discs;
  }

 private:
  using Bits = std::uint64_t;
  static constexpr Bits aboveColumns = 0x1020408102040;

  static bool hasFour(Bits discs) {
    const auto fours = [discs](int step) {
      const Bits pairs = discs & discs >> step;
      return pairs & pairs >> 2 * step;
    };
    return (fours(1) | fours(6) | fours(7) | fours(8)) != 0;
  }

  std::uint64_t random_ = 1;
};

}  // namespace parlor::test
