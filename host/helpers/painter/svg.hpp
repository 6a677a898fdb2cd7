#pragma once

#include <cstdint>
#include <string_view>

#include "model/pixels.hpp"

namespace parlor {

/// Stretches `svg` over the given size. Throws an Error if it is no SVG. It cannot be interrupted, and librsvg
/// holds 6 MB once it is loaded, so only parlor-painter calls it.
Pixels renderSvg(std::string_view svg, int width, int height, std::uint32_t currentColor);

}  // namespace parlor
