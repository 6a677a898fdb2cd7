// Who is ahead, as a player would judge it: the race, the points that are held, and the blots that are in range.
#include <bit>
#include <cmath>

#include "backgammon.hpp"

namespace backgammon {
namespace {

/// A bit for each point on which the player has at least `least` checkers.
std::uint32_t pointsWith(const Board& board, Player player, int least) {
  std::uint32_t points = 0;
  for (int point = 1; point <= bar; ++point)
    points |= static_cast<std::uint32_t>(board.count(player, point) >= least) << point;
  return points;
}

/// Pips, with a little more for what bearing off would waste.
double raceLength(const Board& board, Player player) {
  const auto beyond = [&](int point, int kept) { return std::max(board.count(player, point) - kept, 0); };
  double length = board.pips(player) + 2 * beyond(1, 1) + beyond(2, 1) + beyond(3, 3) +
                  0.7 * (checkersEach - board.count(player, off));
  for (int point = 7; point <= bar; ++point) {
    const int quartersFromHome = (point - 1) / 6;
    length += 0.6 * board.count(player, point) * quartersFromHome;
  }
  return length;
}

/// The pips that the victim can expect to lose to the shooter's next roll, with `penalty` more for each hit.
double exposure(const Board& board, Player victim, double penalty) {
  const Player shooter = opponent(victim);
  std::uint32_t blots = 0;
  std::uint32_t open = 0;
  for (int point = 1; point < bar; ++point) {
    blots |= static_cast<std::uint32_t>(board.count(victim, across(point)) == 1) << point;
    open |= static_cast<std::uint32_t>(board.count(victim, across(point)) < 2) << point;
  }
  if (blots == 0) return 0;
  const std::uint32_t shooters = pointsWith(board, shooter, 1);
  const int onBar = board.count(shooter, bar);
  const auto after = [&](int first, int second) {
    const std::uint32_t once = (onBar > 0 ? 1U << bar : shooters) >> first & open;
    return once == 0 || onBar > 1 ? once : once | ((once | shooters) >> second & open);
  };
  double lost = 0;
  for (int high = 1; high <= 6; ++high) {
    for (int low = 1; low <= high; ++low) {
      std::uint32_t reached = after(high, low) | after(low, high);
      for (int more = 0; high == low && more < 2; ++more) reached |= reached >> high & open;
      if ((reached & blots) == 0) continue;
      const int point = static_cast<int>(std::bit_width(reached & blots)) - 1;
      lost += (high == low ? 1 : 2) * (point + penalty) * (point <= 6 ? 0.6 : 1);
    }
  }
  return lost / 36;
}

/// What the player's points are worth, in pips.
double structure(const Board& board, Player player) {
  constexpr std::array<double, bar> worthOfPoint{0,   0.5, 2.5, 5,   7.5, 10, 11, 7, 5.5, 4,   3, 2.5, 1.5,
                                                 2.5, 1,   1,   1.5, 1.5, 5,  4,  8, 7,   4.5, 3, 2};
  const int lastOfOther = across(board.rearmost(opponent(player)));
  double worth = 0;
  int run = 0;
  int wall = 0;
  for (int point = 1; point < bar; ++point) {
    const int count = board.count(player, point);
    if (count >= 2) worth += worthOfPoint[point] * (point > lastOfOther || point <= 6 ? 1 : 0.3);
    if (point <= 2) worth -= count * (point == 1 ? 2.5 : 1.5);  // These are out of play.
    worth -= std::max(count - 4, 0) * 0.8;
    if (point >= 19) worth -= count * 2.0;  // These have yet to escape.
    run = count >= 2 && point > lastOfOther && point < 13 ? run + 1 : 0;
    wall = std::max(wall, std::min(run, 6));
  }
  return worth + (lastOfOther < 8 ? 0.7 * wall * wall : 0);
}

/// What being on the bar costs against this player's home, in pips.
double costOfTheBar(const Board& board, Player player) {
  const int closed = std::popcount(pointsWith(board, player, 2) & 0x7e);
  return 5 + 0.9 * closed * closed;
}

}  // namespace

// A lead in pips, made into a chance of winning, since the search averages it over rolls.
double Backgammon::heuristic(Player player) const {
  const Player waiting = opponent(turn_);
  double lead = raceLength(board_, waiting) - raceLength(board_, turn_) + 4;
  double spread = 0.85 * std::sqrt(board_.pips(0) + board_.pips(1)) * 0.6;
  if (board_.rearmost(0) + board_.rearmost(1) > bar) {
    lead += structure(board_, turn_) - structure(board_, waiting);
    lead += exposure(board_, waiting, costOfTheBar(board_, turn_)) -
            0.3 * exposure(board_, turn_, costOfTheBar(board_, waiting));
    lead += board_.count(waiting, bar) * costOfTheBar(board_, turn_) -
            board_.count(turn_, bar) * costOfTheBar(board_, waiting);
    spread = 36;
  }
  const double edge = std::tanh(lead / (2 * spread));
  return (player == turn_ ? edge : -edge) * certainWin;
}

}  // namespace backgammon
