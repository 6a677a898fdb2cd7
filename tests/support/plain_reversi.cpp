#include "support/plain_reversi.hpp"

#include <bit>

#include "support/matches.hpp"

namespace parlor::test {
namespace {

using Bits = std::uint64_t;

/// The mover's discs, and the other's.
struct Discs {
  Bits own = Bits{1} << 28 | Bits{1} << 35;
  Bits other = Bits{1} << 27 | Bits{1} << 36;

  template <int Step>
  static Bits moved(Bits bits) {
    constexpr int sideways = (Step + 9) % 8 - 1;
    constexpr Bits allowed = sideways == 0 ? ~Bits{0} : sideways > 0 ? 0xfefefefefefefefe : 0x7f7f7f7f7f7f7f7f;
    if constexpr (Step > 0)
      return bits << Step & allowed;
    else
      return bits >> -Step & allowed;
  }

  /// The other's discs in an unbroken run from `start`.
  template <int Step>
  Bits run(Bits start) const {
    Bits found = moved<Step>(start) & other;
#pragma GCC unroll 5
    for (int length = 1; length < 6; ++length) found |= moved<Step>(found) & other;
    return found;
  }

  template <int... Steps>
  Bits movesBy() const {
    return (moved<Steps>(run<Steps>(own)) | ...) & ~(own | other);
  }
  template <int... Steps>
  Bits flipsBy(Bits square) const {
    return (((moved<Steps>(run<Steps>(square)) & own) != 0 ? run<Steps>(square) : 0) | ...);
  }

  Bits moves() const { return movesBy<1, -1, 7, -7, 8, -8, 9, -9>(); }
  int empty() const { return 64 - std::popcount(own | other); }
  Discs passed() const { return {other, own}; }
  Discs after(Bits square) const {
    const Bits flipped = flipsBy<1, -1, 7, -7, 8, -8, 9, -9>(square);
    return {other ^ flipped, own | flipped | square};
  }
};

/// -1, 0 or 1 for the mover, by plain alpha-beta.
int trueValueOf(const Discs& discs, int alpha = -1, int beta = 1) {
  Bits moves = discs.moves();
  if (moves == 0 && discs.passed().moves() != 0) return -trueValueOf(discs.passed(), -beta, -alpha);
  if (moves == 0) return std::clamp(std::popcount(discs.own) - std::popcount(discs.other), alpha, beta);
  std::array<std::pair<int, Bits>, 32> squares;
  std::size_t count = 0;
  for (; moves != 0; moves &= moves - 1)
    squares.at(count++) = {discs.empty() > 5 ? std::popcount(discs.after(moves & -moves).moves()) : 0, moves & -moves};
  std::ranges::sort(std::span(squares).first(count));
  for (std::size_t index = 0; index < count && alpha < beta; ++index)
    alpha = std::max(alpha, -trueValueOf(discs.after(squares[index].second), -beta, -alpha));
  return alpha;
}

}  // namespace

LoadedMatch closeReversiGame(std::uint64_t seed) {
  const RulesClient rules = rulesOf("reversi");
  for (Random random(scramble(seed));;) {
    LoadedMatch match = seededMatch(rules, seed);
    double chances = 0;
    while (!match.snapshot.isOver() && match.snapshot.view.pieces.size() < 64 - 18) {
      const Advice advice = think(match, {.level = Level::medium, .seed = random.next()});
      chances = advice.chosen().score;
      advance(match, advice.move);
    }
    if (std::abs(chances - 0.5) > 0.1) continue;
    while (!match.snapshot.isOver()) advance(match, think(match, {.level = Level::easy, .seed = random.next()}).move);
    return match;
  }
}

SlipCount countSlips(const Review& review, int emptySquares) {
  SlipCount count;
  Discs discs;
  std::optional<int> before;
  for (const Judgement& turn : review.turns) {
    const std::string& name = turn.moves.at(0).played.name;
    if (!before && discs.empty() <= emptySquares) before = trueValueOf(discs);
    discs = name == "pass" ? discs.passed() : discs.after(Bits{1} << ((name[1] - '1') * 8 + name[0] - 'a'));
    if (!before) continue;
    const int after = trueValueOf(discs);
    const double loss = (*before + after) / 2.0;
    before = after;
    count.real += loss > 0 ? 1 : 0;
    if (turn.isSlip()) ++(turn.loss() == loss ? count.found : count.invented);
  }
  return count;
}

}  // namespace parlor::test
