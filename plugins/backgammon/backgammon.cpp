// The rules.
#include "backgammon.hpp"

namespace backgammon {
namespace {

constexpr Points onTheBoard = (1U << bar) - 2;

/// A 1 in each of a word's eight bytes that is at least `least`. One multiplication can then gather them into bits.
std::uint64_t bytesAtLeast(const Board::Side& side, int first, int least) {
  constexpr std::uint64_t eachByte = 0x0101010101010101;
  std::uint64_t counts = 0;
  std::memcpy(&counts, &side[first], sizeof counts);
  return (counts + static_cast<std::uint64_t>(0x80 - least) * eachByte) >> 7 & eachByte;
}

}  // namespace

Points Board::pointsWith(Player player, int least) const {
  Points points = count(player, bar) >= least ? 1U << bar : 0;
  for (const int first : {1, 9, 17})
    points |= static_cast<Points>(bytesAtLeast(sides[player], first, least) * 0x0102040810204080 >> 56) << first;
  return points;
}

Points Board::acrossPointsWith(Player player, int least) const {
  Points points = 0;
  for (const int first : {1, 9, 17})
    points |= static_cast<Points>(bytesAtLeast(sides[player], first, least) * 0x8040201008040201 >> 56)
              << across(first + 7);
  return points;
}

int Board::pips(Player player) const {
  // Narrow numbers let the compiler add up many points at once.
  const auto points = static_cast<std::int16_t>(sides[player].size());
  std::int16_t total = 0;
  for (std::int16_t point = 0; point < points; ++point) total += point * sides[player][point];
  return total;
}

Points Board::movable(Player player, int die) const {
  const Points own = pointsWith(player, 1);
  const Points open = onTheBoard & ~acrossPointsWith(opponent(player), 2);
  if (count(player, bar) > 0) return 1U << bar & open << die;
  // Once all are home, a die bears a checker off its own point, or off the highest if it is higher still.
  const int last = static_cast<int>(std::bit_width(own >> 1));
  return own & (open << die | (last <= 6 ? 1U << std::min(die, last) : 0));
}

bool Board::leavesPlay(Player player, Hop hop, int die) const {
  Board after = *this;
  after.make(player, hop);
  return after.movable(player, die) != 0 || after.rearmost(player) == off;
}

bool Board::make(Player player, Hop hop) {
  --sides[player][hop.from];
  ++sides[player][hop.to()];
  Side& other = sides[opponent(player)];
  if (hop.to() == off || other[across(hop.to())] == 0) return false;
  --other[across(hop.to())];
  ++other[bar];
  return true;
}

GameInfo Backgammon::info() {
  return {.id = "backgammon",
          .name = "Backgammon",
          .version = "1.0.0",
          .author = "Parlor",
          .rules =
              "Race your 15 checkers round to your home, the last six points, and then bear them off. Each die moves "
              "one checker that many points, and a double is played four times. Click a checker and then its point, "
              "or drag it.\n\n"
              "You cannot land on two or more of your opponent's checkers. Land on a lone one, and it goes to the bar, "
              "from where it must enter again before any other can move.\n\n"
              "Play both dice if you can; if only one can be played, the higher. Once all your checkers are home, a "
              "die bears one off that point, or off your highest point if the die is higher still.\n\n"
              "The first to bear off all 15 wins 1 point; 2 (a gammon) if the loser has borne off none; and 3 if the "
              "loser also has a checker on the bar or in the winner's home.\n\n"
              "Pairs are safe, and a row of pairs is a wall.",
          .seats = {{"White", Look::counter().in(Color::white)}, {"Black", Look::counter().in(Color::black)}},
          .removedPanels = {Panel::firstMove},
          .scoring = Scoring::highWins,
          .summary = "Race your checkers home, and hit any that stand alone.",
          .keywords = "tables, tavla, dice, board, race"};
}

Backgammon::Backgammon(const Options& options) : TableGame(options) {
  constexpr std::array<std::int8_t, checkersEach> start{24, 24, 13, 13, 13, 13, 13, 8, 8, 8, 6, 6, 6, 6, 6};
  for (const Player player : {0, 1})
    for (int index = 0; index < checkersEach; ++index)
      checkers_[player][index] = {start[index], board_.sides[player][start[index]]++};
}

void Backgammon::legalMoves(MoveList& moves) const {
  if (phase_ == Phase::rolling) return moves.add(roll);
  if (phase_ == Phase::falling) return Dice::addThrows(moves, 2);
  if (phase_ == Phase::opening) {  // Each throws one die, and again if they are equal.
    for (int first = 1; first <= 6; ++first)
      for (int second = 1; second <= 6; ++second) moves.addIf(first != second, first * 8 + second);
    return;
  }
  const int high = unplayed_.highest();
  const int low = unplayed_.lowest();
  const auto addHops = [&](int die, int dieToFollow) {
    for (Points left = board_.movable(turn_, die); left != 0; left ^= std::bit_floor(left)) {
      const Hop hop{static_cast<int>(std::bit_width(left >> 1)), die};
      moves.addIf(dieToFollow == 0 || board_.leavesPlay(turn_, hop, dieToFollow), hop.move());
    }
  };
  // Both dice must be played if any order allows it. If only one can be, it is the higher.
  if (high != low) addHops(high, low);
  if (high != low) addHops(low, high);
  if (moves.size() == 0) addHops(high, 0);
  if (moves.size() == 0) addHops(low, 0);
  if (moves.size() == 0) moves.add(pass);
}

void Backgammon::makeMove(Move move) {
  switch (phase_) {
    case Phase::opening: turn_ = move / 8 > move % 8 ? 0 : 1; return beginMoving(move / 8, move % 8);
    case Phase::rolling: phase_ = Phase::falling; return;
    case Phase::falling: return beginMoving(Dice(move).highest(), Dice(move).lowest());
    case Phase::moving: break;
  }
  if (move != pass) play(Hop::of(move));
  if (move != pass && unplayed_ != Dice()) return;
  unplayed_ = {};
  turn_ = opponent(turn_);
  phase_ = Phase::rolling;
}

void Backgammon::beginMoving(int high, int low) {
  thrown_ = Dice().with(high).with(low);
  unplayed_ = high == low ? thrown_ + thrown_ : thrown_;
  thrower_ = turn_;
  phase_ = Phase::moving;
}

void Backgammon::play(Hop hop) {
  unplayed_ = unplayed_.without(hop.die);
  if (board_.make(turn_, hop)) restack(opponent(turn_), across(hop.to()), bar);
  restack(turn_, hop.from, hop.to());
}

// The board has changed already, so the top checker of `from` stands just above those that are left.
void Backgammon::restack(Player player, int from, int to) {
  for (Checker& checker : checkers_[player])
    if (checker.point == from && checker.height == board_.count(player, from))
      checker = {static_cast<std::int8_t>(to), static_cast<std::int8_t>(board_.count(player, to) - 1)};
}

std::optional<Result> Backgammon::gameOver() const {
  for (const Player player : {0, 1})
    if (board_.count(player, off) == checkersEach) return Result::winFor(player);
  return std::nullopt;
}

int Backgammon::score(Player player) const {
  const Player loser = opponent(player);
  if (board_.count(player, off) < checkersEach) return 0;
  if (board_.count(loser, off) > 0) return 1;
  return board_.rearmost(loser) >= across(6) ? 3 : 2;
}

std::string Backgammon::moveName(Move move) const {
  const auto pair = [](int first, int second) { return (std::to_string(first) += '-') += std::to_string(second); };
  if (phase_ == Phase::opening) return pair(move / 8, move % 8);
  if (phase_ == Phase::falling) return pair(Dice(move).highest(), Dice(move).lowest());
  if (move == roll || move == pass) return move == roll ? "roll" : "pass";
  const Hop hop = Hop::of(move);
  std::string name = hop.from == bar ? "bar" : std::to_string(hop.from);
  return (name += hop.to() == off ? "/off" : "/") += std::to_string(hop.to() == off ? hop.die : hop.to());
}

std::string Backgammon::moveWords(Move move) const {
  if (toMove() == chance) return "rolled " + moveName(move);
  if (move == roll || move == pass) return move == roll ? "" : "could not move";
  const Hop hop = Hop::of(move);
  const bool hits = hop.to() != off && board_.count(opponent(turn_), across(hop.to())) > 0;
  const std::string own = hop.to() == off ? std::to_string(hop.from) + "/off" : moveName(move);
  // The other player's board is numbered the other way round.
  const std::string others = (hop.from == bar ? "bar" : std::to_string(across(hop.from))) +
                             (hop.to() == off ? " off" : " to " + std::to_string(across(hop.to())));
  return (turn_ == 0 ? bySeat(own, others) : bySeat(others, own)) + (hits ? " with a hit" : "");
}

std::uint64_t Backgammon::key() const {
  // No count passes 15, so both sides fit into the words of one.
  const auto words = std::bit_cast<std::array<std::uint64_t, 8>>(board_);
  auto hash = static_cast<std::uint64_t>(unplayed_.move()) * 8 + static_cast<std::uint64_t>(phase_) * 2 + turn_;
  for (std::size_t word = 0; word < 4; ++word) hash = scramble(scramble(hash) + (words[word] << 4 | words[word + 4]));
  return hash;
}

}  // namespace backgammon

PARLOR_EXPORT_GAME(backgammon::Backgammon)
