#include "present/dressed_view.hpp"

#include <map>
#include <unordered_map>

#include "base/text.hpp"

namespace parlor {
namespace {

/// Puts each seat's name in place of `{0}`, `{1}` and so on.
std::string withNames(std::string_view message, const std::vector<Side>& sides) {
  std::string text;
  while (!message.empty()) {
    const bool braced = message.size() >= 3 && message[0] == '{' && message[2] == '}';
    const std::size_t seat = braced ? static_cast<std::size_t>(message[1] - '0') : sides.size();
    text += seat < sides.size() ? sides[seat].name : message.substr(0, 1);
    message.remove_prefix(seat < sides.size() ? 3 : 1);
  }
  return text;
}

}  // namespace

std::vector<Side> sidesOf(const GameDescriptor& game, const Seating& seating) {
  std::vector<Side> sides;
  for (const Occupant& occupant : fitted(seating, game.seatCount())) {
    Side& side = sides.emplace_back(game.sides[occupant.side]);
    if (side.look.empty()) side.look = Look::disc();
  }
  return sides;
}

View dressed(View view, const GameDescriptor& game, const Seating& seating) {
  const Seating seats = fitted(seating, game.seatCount());
  const std::vector<Side> sides = sidesOf(game, seats);
  const Side neutral{tr("piece"), Look::disc()};
  const auto dress = [&](Player& owner, Look& look) -> const Side& {
    const auto seat = static_cast<std::size_t>(owner);
    const Side& side = owner == nobody ? neutral : sides.at(seat);
    if (owner != nobody) owner = static_cast<Player>(seats[seat].side);
    if (look.empty()) look = side.look;
    return side;
  };
  for (Piece& piece : view.pieces) {
    const Side& side = dress(piece.owner, piece.look);
    if (piece.name.empty()) piece.name = side.name;
  }
  for (Movement& movement : view.movements) dress(movement.owner, movement.look);
  view.message = withNames(view.message, sides);
  for (auto* texts : {&view.fields, &view.notes})
    for (LabelledText& item : *texts) item = {withNames(item.label, sides), withNames(item.text, sides)};
  return view;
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
