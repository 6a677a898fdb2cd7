#pragma once

#include <string>

namespace parlor {

/// An image, row by row, in 32-bit premultiplied ARGB.
struct Pixels {
  static constexpr int longestSide = 2048;

  int width = 0;
  int height = 0;
  std::string bytes;
};

}  // namespace parlor
