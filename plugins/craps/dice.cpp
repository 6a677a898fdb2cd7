#include "dice.hpp"

using namespace parlor;

namespace craps {
namespace {

Look puck(const std::string& face, const std::string& rim, const std::string& ink, const std::string& letters) {
  return Look::svg(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">)"
                   R"(<circle cx="50" cy="54" r="45" opacity=".3"/><circle cx="50" cy="49" r="45" fill=")" +
                   rim + R"("/><circle cx="50" cy="49" r="39" fill=")" + face +
                   R"("/><path fill="none" stroke-width="6" stroke-linecap="round" stroke-linejoin="round" stroke=")" +
                   ink + R"(" d=")" + letters + R"("/></svg>)");
}

const Look puckOn = puck("#ffffff", "#cfd4da", "#16191d", "M35 36a11 13 0 0 0 0 26a11 13 0 0 0 0-26M56 62V36L75 62V36");
const Look puckOff = puck("#1d2025", "#454b54", "#ffffff",
                          "M30 38a9 11 0 0 0 0 22a9 11 0 0 0 0-22M48 60V38H58M48 49H56M67 60V38H77M67 49H75");

}  // namespace

void showDice(GameView& view, Dice dice, Rect area, bool justThrown) {
  const double side = area.height;
  for (const int die : {0, 1}) {
    const int face = die == 0 ? dice.first : dice.second;
    const std::string id = die == 0 ? "die-1" : "die-2";
    const Rect place{area.x + die * (area.width - side), area.y, side, side};
    view.cell({.name = id, .bounds = place, .style = CellStyle::bare});
    view.input({.cells = {id}, .refusal = "Press Roll to throw the dice"});
    view.piece(
        {.id = id, .name = face == 0 ? "not thrown" : std::to_string(face), .look = Look::die(face), .cell = id});
    if (!justThrown) continue;
    view.movement({.piece = id,
                   .from = Point{place.x + side * 4, place.y + side * (die == 0 ? -1.2 : 1.6)},
                   .curve = RealFunction::easeOut(),
                   .delayMs = die * 40,
                   .durationMs = 350,
                   .turns = die == 0 ? -1.25 : -1.75});
  }
}

void showPuck(GameView& view, int point, Rect place, const std::string& cell) {
  const bool on = point != noPoint;
  view.piece(
      {.id = "puck", .name = on ? "puck on" : "puck off", .look = on ? puckOn : puckOff, .cell = cell, .place = place});
}

}  // namespace craps
