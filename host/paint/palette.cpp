#include "paint/palette.hpp"

#include <array>
#include <cmath>

namespace parlor {
namespace {

// In the order of tabletop::Color. The first is for what belongs to nobody.
constexpr std::array<Shades, 15> palette{{{0xffe08a, 0xf0ad2a, 0xa86f0e},
                                          {0xff8a7a, 0xe8463f, 0xa92323},
                                          {0x7db9ff, 0x2f7fee, 0x174ea6},
                                          {0x7ee0a0, 0x2fb463, 0x14703a},
                                          {0xffe98f, 0xf6c51e, 0xa87f08},
                                          {0xb98cf0, 0x8a52d6, 0x502589},
                                          {0xffb673, 0xf58220, 0xa8500a},
                                          {0x74e0dc, 0x16a9ab, 0x0b6668},
                                          {0xffa6cf, 0xec5aa2, 0xa32865},
                                          {0x5b616b, 0x272b31, 0x0b0c0f},
                                          {0xffffff, 0xf1ece0, 0xa9a291},
                                          {0xc4c9d1, 0x9aa1ad, 0x626873},
                                          {0xb07f52, 0x8a5a36, 0x55351c},
                                          {0xfaf0d9, 0xecd9b2, 0xb39c6e},
                                          {0xffffff, 0xfdfbf7, 0xc9c4b8}}};

std::size_t indexOf(tabletop::Color color) {
  const std::size_t index = static_cast<std::size_t>(color) & ~std::size_t{PARLOR_COLOR_FAINT};
  return index < palette.size() ? index : 0;
}

std::uint32_t mixed(std::uint32_t from, std::uint32_t to, double share) {
  std::uint32_t rgb = 0;
  for (const int shift : {0, 8, 16})
    rgb |= static_cast<std::uint32_t>(std::lround(std::lerp(from >> shift & 0xff, to >> shift & 0xff, share))) << shift;
  return rgb;
}

}  // namespace

Color Shades::ink() const {
  const std::uint32_t brightness = 3 * (body >> 16) + 6 * (body >> 8 & 0xff) + (body & 0xff);
  return brightness > 1650 ? lightTheme.ink : Theme::white;
}

bool isFaint(tabletop::Color color) { return (static_cast<std::uint32_t>(color) & PARLOR_COLOR_FAINT) != 0; }

bool isUsual(tabletop::Color color) { return indexOf(color) == 0; }

Shades shadesOf(tabletop::Color color, Player side) {
  return palette.at(isUsual(color) && side >= 0 ? indexOf(tabletop::colorOfSeat(side)) : indexOf(color));
}

Color flatColorOf(tabletop::Color color, const Theme& theme, Color usual) {
  const std::size_t index = indexOf(color);
  const bool isHue = index <= PARLOR_COLOR_PINK;
  const std::uint32_t body = index == PARLOR_COLOR_BLACK ? 0 : palette.at(index).body;
  const Color solid = index == 0                    ? usual
                      : index == PARLOR_COLOR_PAPER ? theme.tile
                      : theme.dark                  ? Color{mixed(body, theme.card.rgb, 0.25)}
                                                    : Color{mixed(body, theme.card.rgb, isHue ? 0.15 : 0)};
  return solid.faded(isFaint(color) ? 0.32 : 1);
}

}  // namespace parlor
