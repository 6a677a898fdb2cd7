// The ships, as seen from above.
#pragma once

#include "sea_battle.hpp"

namespace sea_battle {

/// It fills a place that is as many squares long as the ship. Its bow is to the right, or downwards.
inline Look lookOf(int ship, bool isDown, bool isSunk) {
  const auto turret = [](int x) {
    return R"svg(<g transform="translate()svg" + std::to_string(x) +
           R"svg( 50)"><path d="M0-7H42M0 7H42" stroke="#39424e" stroke-width="6"/><circle r="19" fill="#66727f"/></g>)svg";
  };
  const auto bridge = [](int x, int length) {
    return R"svg(<rect y="33" height="34" rx="14" fill="#dde3ea" x=")svg" + std::to_string(x) + R"svg(" width=")svg" +
           std::to_string(length) + R"svg("/>)svg";
  };
  const std::array<std::string, fleetSize> fittings{
      R"svg(<path d="M22 22H420L455 50L420 78H22Z" fill="#4b5562"/><path d="M40 54H420" stroke="#f3f0e0" stroke-width="4" stroke-dasharray="26 18"/><rect x="230" y="12" width="90" height="24" rx="6" fill="#dde3ea"/>)svg",
      turret(60) + bridge(135, 95) + turret(275), turret(52) + bridge(108, 68) + turret(208),
      bridge(120, 64) +
          R"svg(<path d="M40 26V74M160 20V80" stroke="#39424e" stroke-width="7" stroke-linecap="round"/>)svg",
      bridge(32, 52) + turret(116)};
  const int length = 100 * ships[ship].length;
  const auto from = [&](int bow) { return std::to_string(length - bow); };
  const bool isSubmarine = ship == 3;
  const std::string hull = isSubmarine
                               ? "M8 50Q40 22 100 22H" + from(50) + "A40 28 0 0 1 " + from(50) + " 78H100Q40 78 8 50Z"
                               : "M26 13H" + from(95) + "Q" + from(35) + " 16 " + from(5) + " 50Q" + from(35) + " 84 " +
                                     from(95) + " 87H26Q-2 50 26 13Z";
  return Look::svg(R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 )svg" +
                   (isDown ? "100 " + from(0) : from(0) + " 100") + R"svg("><g transform=")svg" +
                   (isDown ? "matrix(0 1 1 0 0 0)" : "scale(1)") + R"svg("><path d=")svg" + hull +
                   R"svg(" stroke="#2b323c" stroke-width="5" stroke-linejoin="round" fill=")svg" +
                   (isSunk ? "#8c3a32" : "#94a1b0") + R"svg("/><g opacity=")svg" + (isSunk ? ".45" : "1") +
                   R"svg(">)svg" + fittings[ship] + "</g></g></svg>");
}

}  // namespace sea_battle
