#include "paint/card_art.hpp"

#include <fmt/format.h>

#include <array>
#include <parlor/tabletop/cards.hpp>

namespace parlor {
namespace {

// In the order of tabletop::Suit, each around the origin and 20 across.
constexpr std::array suitOutlines{
    "M0-10a4.8 4.8 0 0 1 3.6 7.9a4.8 4.8 0 1 1-2.6 6.3Q1.400 8 4 10H-4Q-1.400 8-1 4.200a4.8 4.8 0 1 1-2.600-6.300A4.8 "
    "4.8 0 0 1 0-10Z",
    "M0-11Q3.500-4.500 8.500 0Q3.500 4.500 0 11Q-3.500 4.500-8.500 0Q-3.500-4.500 0-11Z",
    "M0-10.500C3-5.500 9.500-3 9.500 2.200C9.500 7 3.500 8 1 4.500Q1.400 8.300 4 10H-4Q-1.400 8.300-1 4.500C-3.500 "
    "8-9.500 7-9.500 2.200C-9.500-3-3-5.500 0-10.500Z",
    "M0 10C-3 5-10 1-10-4.300C-10-10.500-2-11.500 0-5.500C2-11.500 10-10.500 10-4.300C10 1 3 5 0 10Z"};

std::string cardWith(const std::string& face) {
  return fmt::format(R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">
    <rect x="0" y="2" width="99" height="138" rx="9" opacity=".22"/>
    <rect x="1.500" y="1" width="97" height="136" rx="8" fill="#fffdf8" stroke="#b9b3a5"/>{}</svg>)svg",
                     face);
}

constexpr const char* cardBack = R"svg(<pattern id="weave" width="10" height="10" patternUnits="userSpaceOnUse">
  <rect width="10" height="10" fill="#2a5fb4"/><path d="M5 1L9 5L5 9L1 5Z" fill="#5b8fe0"/></pattern>
  <rect x="8" y="7.500" width="84" height="123" rx="4" fill="url(#weave)"/>)svg";

}  // namespace

// One large index and one large suit, so that a card can be read when it is small or mostly covered.
std::string cardSvg(const std::string& name) {
  using namespace tabletop;
  const Deck deck = Deck::full();
  const auto found = std::find_if(deck.begin(), deck.end(), [&](Card card) { return card.name() == name; });
  if (found == deck.end()) return cardWith(cardBack);
  const Card card = *found;
  const bool red = card.suit() == Suit::hearts || card.suit() == Suit::diamonds;
  const bool court = card.rank() >= Card::jack && card.rank() <= Card::king;
  const std::string index =
      card.rank() <= 10 ? std::to_string(card.rank()) : std::string(1, "JQKA"[card.rank() - Card::jack]);
  return cardWith(
      fmt::format(R"svg(<g fill="{0}">
    <text x="21" y="36" font-family="sans-serif" font-weight="bold" font-size="{1}" letter-spacing="-3" text-anchor="middle">{2}</text>
    <path d="{3}" transform="translate(21 56) scale(1.250)"/><path d="{3}" transform="translate(62 100) scale(2.600)"/></g>{4})svg",
                  red ? "#d6342e" : "#23272e", card.rank() == 10 ? 28 : 34, index,
                  suitOutlines.at(static_cast<std::size_t>(card.suit())),
                  court ? R"(<path d="M46 66L42 44L53 53L62 38L71 53L82 44L78 66Z" fill="#f0b429"/>)" : ""));
}

}  // namespace parlor
