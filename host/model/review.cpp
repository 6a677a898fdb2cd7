#include "model/review.hpp"

#include <algorithm>
#include <array>

namespace parlor {
namespace {

double seenBy(Player seat, const Judgement& move, double points) { return move.player == seat ? points : 1 - points; }

}  // namespace

std::string nameOf(Grade grade) {
  return std::array{"best", "good", "inaccuracy", "mistake", "blunder"}.at(static_cast<std::size_t>(grade));
}

Grade Judgement::grade() const {
  if (loss() >= 0.15) return Grade::blunder;
  if (loss() >= 0.10) return Grade::mistake;
  if (loss() >= 0.05) return Grade::inaccuracy;
  return move == best ? Grade::best : Grade::good;
}

Review::Review(const Line& line, std::size_t seats, bool hasSecrets)
    : isTwoSided(seats == 2 && !hasSecrets), steps(line.size()) {
  for (std::size_t ply = 0; ply < line.size(); ++ply)
    if (line[ply].player != chance) moves.push_back({ply, line[ply].player, line[ply].name});
}

std::size_t Review::countOf(Player seat, Grade grade) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      moves, [&](const Judgement& move) { return move.player == seat && move.hadChoice && move.grade() == grade; }));
}

double Review::lossOf(Player seat) const {
  double total = 0;
  for (const Judgement& move : moves) total += move.player == seat ? move.loss() : 0;
  return total;
}

std::optional<double> Review::luckOf(Player seat) const {
  std::optional<double> luck;
  const Judgement* last = nullptr;
  const auto arrive = [&](std::size_t index, std::size_t ply, double points) {
    if (last == nullptr) return;
    const std::size_t movesBetween = index - static_cast<std::size_t>(last - moves.data());
    // Without chance in between, two estimates of one position differ only by the search's own doubt.
    if (ply - last->ply > (isTwoSided ? movesBetween : 1))
      luck = luck.value_or(0) + points - seenBy(seat, *last, last->points);
  };
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Judgement& move = moves[index];
    if (!tellsOf(move, seat)) continue;
    arrive(index, move.ply, seenBy(seat, move, move.bestPoints));
    last = &move;
  }
  if (!ending.empty() && !isAboutScore())
    arrive(moves.size(), steps, pointsFor(ending.at(static_cast<std::size_t>(seat)).outcome));
  return luck;
}

std::vector<Prospect> Review::chancesOf(Player seat) const {
  std::vector<Prospect> chances;
  for (std::size_t index = 0; index < moves.size(); ++index)
    if (const Judgement& move = moves[index]; tellsOf(move, seat))
      chances.push_back({index, seenBy(seat, move, move.points), seenBy(seat, move, move.bestPoints)});
  return chances;
}

std::optional<std::size_t> Review::turningPoint(const std::vector<Player>& seats) const {
  const auto weightOf = [&](const Judgement& move) {
    return std::pair(std::ranges::count(seats, move.player) > 0, move.loss());
  };
  std::optional<std::size_t> worst;
  // Of equal slips, the last is the one that was never made good.
  for (std::size_t index = 0; index < moves.size(); ++index)
    if (moves[index].isSlip() && (!worst || weightOf(moves[index]) >= weightOf(moves[*worst]))) worst = index;
  return worst;
}

}  // namespace parlor
