#include "layout.hpp"

#include <map>

using namespace parlor;

namespace craps::layout {
namespace {

constexpr double chipSize = 0.66;
constexpr Point player{5, 9.9};
constexpr Point house{7, -1.3};

struct Box {
  Rect bounds;
  std::string label;
  std::string caption;
};

double columnFor(int number) { return 2.0 * (number < 7 ? number - 3 : number - 4); }

std::map<std::string, Box, std::less<>> makeBoxes() {
  std::map<std::string, Box, std::less<>> boxes{
      {"dont-come", {{0, 0.4, 2, 3.3}, "DON'T\nCOME", "bar 12"}},
      {"come", {{0, 3.9, 10, 1.4}, "COME", ""}},
      {"field", {{0, 5.3, 10, 1.5}, "2 · 3 · 4 · 9 · 10 · 11 · 12", "FIELD  ·  2 pays double, 12 pays triple"}},
      {"dont-pass", {{0, 6.8, 7.6, 1}, "DON'T PASS", "bar 12"}},
      {"dont-pass-odds", {{7.6, 6.8, 2.4, 1}, "", "LAY ODDS"}},
      {"pass", {{0, 7.8, 7.6, 1.2}, "PASS LINE", ""}},
      {"pass-odds", {{7.6, 7.8, 2.4, 1.2}, "", "ODDS"}},
      {"hard-4", {{10.3, 5.7, 1.85, 1.1}, "2-2", "hard 7:1"}},
      {"hard-10", {{12.15, 5.7, 1.85, 1.1}, "5-5", "hard 7:1"}},
      {"hard-6", {{10.3, 6.8, 1.85, 1.1}, "3-3", "hard 9:1"}},
      {"hard-8", {{12.15, 6.8, 1.85, 1.1}, "4-4", "hard 9:1"}},
      {"any-seven", {{10.3, 7.9, 1.85, 1.1}, "SEVEN", "4:1"}},
      {"any-craps", {{12.15, 7.9, 1.85, 1.1}, "CRAPS", "7:1"}},
  };
  for (const int number : {4, 5, 6, 8, 9, 10}) {
    const double x = columnFor(number);
    const std::string n = std::to_string(number);
    const Odds odds = bets[betNamed("place-" + n)].odds;
    boxes["dont-come-" + n] = {{x, 0.4, 1, 1}, "", "don't"};
    boxes["dont-come-odds-" + n] = {{x + 1, 0.4, 1, 1}, "", "lay"};
    boxes["place-" + n] = {
        {x, 1.4, 2, 1.3}, n, "place " + std::to_string(odds.won) + ":" + std::to_string(odds.staked)};
    boxes["come-" + n] = {{x, 2.7, 1, 1}, "", "come"};
    boxes["come-odds-" + n] = {{x + 1, 2.7, 1, 1}, "", "odds"};
  }
  return boxes;
}

const Box& boxOf(BetId id) {
  static const auto boxes = makeBoxes();
  return boxes.find(bets[id].name)->second;
}

/// A box has one part for its printing and another for chips.
struct Parts {
  Rect printing;
  Point chips;
};

Parts partsOf(BetId id) {
  const auto [x, y, width, height] = boxOf(id).bounds;
  const double room = chipSize + 0.1;
  if (width > 5) return {{x + 1.1, y + 0.1, width - 2.2, height - 0.2}, {x + 0.6, y + height / 2}};
  if (height > 3) return {{x + 0.2, y + 0.2, width - 0.4, height - 1.2}, {x + width / 2, y + height - 0.55}};
  if (width > 1)
    return {{x + 0.06, y + 0.1, width - room - 0.06, height - 0.2}, {x + width - room / 2, y + height / 2}};
  return {{x, y + chipSize + 0.04, width, height - chipSize - 0.06}, {x + width / 2, y + chipSize / 2 + 0.03}};
}

}  // namespace

const Look offMarker{
    .art = Look::svg(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 28">)"
                     R"(<rect x="1" y="1" width="48" height="26" rx="13" fill="#1d2025" stroke="#fff"/>)"
                     R"(<path d="M14 8a5 6 0 0 0 0 12a5 6 0 0 0 0-12M24 20V8H30M24 14H29M35 20V8H41M35 14H40")"
                     R"( fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/></svg>)")
               .art};

ViewCell cell(BetId id) {
  const Box& box = boxOf(id);
  return {.name = std::string(bets[id].name),
          .bounds = box.bounds,
          .style = CellStyle::outline,
          .label = box.label,
          .caption = box.caption,
          .labelBounds = partsOf(id).printing};
}

Rect chips(BetId id) { return Rect::around(partsOf(id).chips, chipSize); }

Rect marker(BetId id) {
  const Point centre = chips(id).centre();
  return {centre.x - 0.22, centre.y - 0.4, 0.44, 0.25};
}

Rect puck(int point) { return Rect::around({point == noPoint ? 1 : columnFor(point) + 1, -0.03}, 0.9); }

void slideChips(GameView& view, const Table& settled, Dice thrown) {
  constexpr int afterDice = 300;
  const auto slide = [&](Chips amount, Point from, Point to, int delay) {
    view.movement(
        {.from = from, .to = to, .delayMs = delay, .durationMs = 350, .look = Look::chip(amount), .extent = chipSize});
  };
  for (BetId id = 0; id < bets.size(); ++id) {
    const auto [fate, stake, won] = settled.lastRoll(id);
    const Point at = chips(id).centre();
    if (fate == Fate::travels) {
      const std::string arrival(bets[destination(bets[id], thrown.sum())].name);
      view.movement({.piece = arrival, .from = at, .delayMs = afterDice, .durationMs = 350});
    } else if (fate == Fate::wins && bets[id].is(staysUp)) {
      slide(won, at, player, afterDice);
    } else if (fate != Fate::stands) {
      slide(stake + won, at, fate == Fate::loses ? house : player, afterDice);
    }
  }
}

}  // namespace craps::layout
