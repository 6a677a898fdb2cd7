#pragma once

#include <string>

namespace parlor {

/// The SVG of a playing card such as "qs" or "10h"; of a card's back, for any other name.
std::string cardSvg(const std::string& name);

}  // namespace parlor
