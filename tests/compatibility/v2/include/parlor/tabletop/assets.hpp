/// @file
/// Art from files. Include it in a game that is built with `parlor_add_game(... ASSETS folder)`.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include "../look.hpp"

namespace parlor::tabletop {

/// The bytes of a file, by its path within the folder. Throws if there is none.
inline std::string_view asset(std::string_view name) {
  static const std::map<std::string_view, std::string_view> files{
/// @cond
#include <parlor_assets.inc>
      /// @endcond
  };
  if (!files.contains(name)) throw std::out_of_range("there is no asset \"" + std::string(name) + "\"");
  return files.at(name);
}

/// An SVG file as a look. Keep it in a constant, since each call copies the file.
inline Look artFrom(std::string_view name) { return Look::svg(std::string(asset(name))); }

}  // namespace parlor::tabletop
