#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/pixels.hpp"

namespace parlor {

/// Stretches `svg` over the given size. Throws an Error if it is no SVG. It cannot be interrupted, so only
/// parlor-painter may give it a plugin's.
Pixels renderSvg(std::string_view svg, int width, int height, std::optional<std::uint32_t> currentColor = {});

}  // namespace parlor
