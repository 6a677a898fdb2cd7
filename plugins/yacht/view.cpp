// What the table shows: the sheet, and the dice beside it.
#include "yacht.hpp"

namespace yacht {
namespace {

constexpr double sheetHeight = 10.2;
constexpr double headingWidth = 3.3;

double sheetWidth(int players) { return headingWidth + std::max(1.55 * players, 2.2); }
std::string cellOfDie(int index) { return "die " + std::to_string(index + 1); }

}  // namespace

void Yacht::update(GameView& view) const {
  view.board(Surface::felt, {-0.25, -0.25, sheetWidth(players()) + 3, sheetHeight + 0.5});
  view.hideLastMove();
  showSheet(view);
  showDice(view);
  if (gameOver() || falling_) return;
  const int left = throwsInTurn - throws_;
  view.button({.label = "Roll",
               .move = roll,
               .refusal = left > 0 ? "" : "You have thrown three times: pick a box",
               .key = "r"});
  if (throws_ == 0) return;
  if (mostAlike(kept_ + thrown_) == 5) view.bigMoment("Yacht! Five alike");
  const std::string name = players() == 1 ? "" : nameOf(turn_) + ": ";
  view.message(name + (left == 0   ? "Pick a box"
                       : left == 1 ? "Keep dice and roll once more, or pick a box"
                                   : "Keep dice and roll again, or pick a box"));
}

void Yacht::showSheet(GameView& view) const {
  Table table{{0, 0, sheetWidth(players()), sheetHeight}, headingWidth};
  const auto addRow = [&](const TableCell& heading, const auto& cellFor) {
    table.rows.push_back({heading});
    for (Player player = 0; player < players(); ++player) table.rows.back().push_back(cellFor(player));
  };
  const auto addSum = [&](const char* title, const char* tooltip, const auto& textFor) {
    addRow({.text = title, .color = Color::grey, .tooltip = tooltip},
           [&](Player player) { return TableCell{.text = textFor(sheets_[player]), .color = Color::grey}; });
  };
  addRow({.name = "Sheet"}, [&](Player player) {
    return TableCell{
        .text = nameOf(player), .name = "Player " + std::to_string(player + 1), .color = colorOfSeat(player)};
  });
  for (int box = 0; box < std::ssize(boxes); ++box) {
    addRow({.text = boxes[box].title, .tooltip = boxes[box].pays}, [&](Player player) {
      if (sheets_[player].isFilled(box)) return TableCell{std::to_string(sheets_[player].points[box])};
      if (player != turn_ || throws_ == 0 || falling_) return TableCell{};
      // A cell that is named after a move makes it.
      return TableCell{std::to_string(boxes[box].points(kept_ + thrown_)), boxes[box].name, true, {}, boxes[box].pays};
    });
    if (box + 1 != upperBoxes) continue;
    addSum("Bonus", "35 for 63 or more above this line", [](const Sheet& sheet) {
      return sheet.upper >= bonusTarget ? std::to_string(bonus) : std::to_string(sheet.upper) + "/63";
    });
  }
  addSum("Total", "", [](const Sheet& sheet) { return std::to_string(sheet.total()); });
  view.table(table);
}

// The kept dice come first, and begin as picked. Each set of dice that can be picked is an input.
void Yacht::showDice(GameView& view) const {
  std::vector<int> faces = kept_.faces();
  std::ranges::copy(thrown_.faces(), std::back_inserter(faces));
  faces.resize(diceCount);
  const bool mayKeep = !falling_ && throws_ > 0 && throws_ < throwsInTurn;
  for (int index = 0; index < diceCount; ++index) {
    const Rect place{sheetWidth(players()) + 0.55, 0.45 + index * 1.92, 1.62, 1.62};
    show(
        view,
        {.id = cellOfDie(index), .face = faces[index], .place = place, .thrown = throws_ > 0 && index >= kept_.size()});
    if (mayKeep && index < kept_.size()) view.highlight(Highlight::picked, {cellOfDie(index)});
    if (!mayKeep) view.input({.cells = {cellOfDie(index)}, .refusal = throws_ == 0 ? "Roll first" : "Pick a box"});
  }
  for (int picked = 1; mayKeep && picked < 1 << diceCount; ++picked) {
    Input input{.confirm = "Roll"};
    Dice kept;
    for (int index = 0; index < diceCount; ++index) {
      if ((picked >> index & 1) == 0) continue;
      input.cells.push_back(cellOfDie(index));
      kept = kept.with(faces[index]);
    }
    input.move = kept.move();
    if (kept.size() == diceCount) input.refusal = "To keep all five, pick a box";
    view.input(input);
  }
}

}  // namespace yacht
