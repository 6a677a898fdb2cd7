#include "core/presentation.hpp"

#include <map>
#include <unordered_map>

#include "core/text.hpp"

namespace parlor {
namespace {

std::string withNames(std::string_view message, const std::vector<Seat>& seats) {
  std::string text;
  while (!message.empty()) {
    const bool first = message.starts_with("{0}");
    const bool named = first || (message.starts_with("{1}") && seats.size() > 1);
    text += named ? seats[first ? 0 : 1].name : message.substr(0, 1);
    message.remove_prefix(named ? 3 : 1);
  }
  return text;
}

}  // namespace

std::vector<Seat> seatsOf(const GameInfo& game, bool swapped) {
  std::vector<Seat> seats = game.seats;
  if (swapped) std::ranges::reverse(seats);
  for (Seat& seat : seats)
    if (seat.look.empty()) seat.look = Look::disc();
  return seats;
}

View dressed(View view, const GameInfo& game, bool swapped) {
  const std::vector<Seat> seats = seatsOf(game, false);
  const auto dress = [&](Player& owner, Look& look) {
    if (owner != nobody && swapped && seats.size() == 2) owner = opponent(owner);
    if (look.empty()) look = owner == nobody ? Look::disc() : seats.at(static_cast<std::size_t>(owner)).look;
  };
  for (Piece& piece : view.pieces) {
    dress(piece.owner, piece.look);
    if (piece.name.empty())
      piece.name = piece.owner == nobody ? tr("piece") : seats.at(static_cast<std::size_t>(piece.owner)).name;
  }
  for (Movement& movement : view.movements) dress(movement.owner, movement.look);
  const std::vector<Seat> players = seatsOf(game, swapped);
  view.message = withNames(view.message, players);
  for (auto* texts : {&view.fields, &view.notes})
    for (auto& [label, text] : *texts)
      std::tie(label, text) = std::pair(withNames(label, players), withNames(text, players));
  return view;
}

std::string resultText(const Outcomes& result, const std::vector<Seat>& seats) {
  if (result[0] == Outcome::draw) return tr("Draw");
  if (seats.size() == 1) return result[0] == Outcome::win ? tr("You win") : tr("You lose");
  return tr("{} wins", seats[result[0] == Outcome::win ? 0 : 1].name);
}

std::string statusOf(const Snapshot& dressedSnapshot, const std::vector<Seat>& seats) {
  if (!dressedSnapshot.view.message.empty()) return dressedSnapshot.view.message;
  if (dressedSnapshot.result) return resultText(*dressedSnapshot.result, seats);
  if (dressedSnapshot.toMove == chance) return tr("Chance decides next");
  if (seats.size() == 1) return tr("Your turn");
  return tr("{}'s turn", seats.at(static_cast<std::size_t>(dressedSnapshot.toMove)).name);
}

std::vector<std::string> contentsOfCells(const View& view) {
  std::unordered_map<std::string_view, std::map<std::string_view, int>> counts;
  for (const Piece& piece : view.pieces) ++counts[piece.cell][piece.name];
  std::vector<std::string> contents;
  contents.reserve(view.cells.size());
  for (const ViewCell& cell : view.cells) {
    std::vector<std::string> kinds;
    for (const auto& [name, count] : counts[cell.name])
      kinds.push_back(count == 1 ? std::string(name) : fmt::format("{} × {}", count, name));
    contents.push_back(listOf(kinds));
  }
  return contents;
}

std::vector<std::string> spokenCells(const View& view) {
  const std::string empty = tr("empty");
  std::vector<std::string> spoken = contentsOfCells(view);
  for (std::size_t index = 0; index < spoken.size(); ++index)
    spoken[index] = oneLine(view.cells[index].name + ", " + (spoken[index].empty() ? empty : spoken[index]));
  return spoken;
}

}  // namespace parlor
