#include "craps.hpp"

using namespace parlor;

namespace craps {

GameInfo Craps::info() {
  return {.id = "craps",
          .name = "Craps",
          .version = "1.0.0",
          .author = "Parlor",
          .rules =
              "Roll two dice. On the first roll, 7 or 11 wins, and 2, 3 or 12 loses. Any other sum becomes "
              "your point.\n\nKeep rolling: your point wins, and 7 loses.",
          .seats = {{"Shooter", Look::die(5)}},
          .summary = "Roll your point again before a seven.",
          .keywords = "dice, solo"};
}

void Craps::update(GameView& view) const {
  view.board(Surface::felt, {0, 0, 8.2, 4.7});
  Rect puck{0.2, 0.55, 0.7, 0.7};
  double x = 1.1;
  for (const int number : {4, 5, 6, 8, 9, 10}) {
    const std::string name = "point-" + std::to_string(number);
    view.cell(
        {.name = name, .bounds = {x, 0.35, 1, 1.1}, .style = CellStyle::outline, .label = std::to_string(number)});
    view.input({.cells = {name}, .refusal = "The puck marks your point. Press Roll to throw the dice"});
    if (number == point_) puck = Rect::around({x + 0.5, 1.52}, 0.7);
    x += 1;
  }
  showPuck(view, point_, puck, point_ == noPoint ? "" : "point-" + std::to_string(point_));
  showDice(view, dice_, {2.4, 2.35, 3.4, 1.55}, dice_.thrown() && !rolling_);

  view.field("Die 1", numberOrBlank(dice_.first));
  view.field("Die 2", numberOrBlank(dice_.second));
  view.field("Sum", numberOrBlank(dice_.sum()));
  view.field("Point", numberOrBlank(point_));
  view.button({.label = "Roll", .move = roll, .startsNextGame = gameOver().has_value(), .key = "r"});
  view.message(stateOfPlay());
}

std::string Craps::stateOfPlay() const {
  const std::string sum = std::to_string(dice_.sum());
  const std::string point = std::to_string(point_);
  if (rolling_) return "The dice are in the air";
  if (decision_ == Decision::shooterWins)
    return point_ == noPoint ? sum + " on the first roll: you win" : "You made your point of " + point + ": you win";
  if (decision_ == Decision::shooterLoses)
    return point_ == noPoint ? sum + " on the first roll: you lose" : "7 came before " + point + ": you lose";
  if (point_ == noPoint) return "Roll the dice: 7 or 11 wins; 2, 3 or 12 loses";
  return "You rolled " + sum + ". Your point is " + point + ": roll it again before a 7";
}

}  // namespace craps
