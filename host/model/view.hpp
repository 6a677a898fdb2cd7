// A game's view as a value. The SDK's checks read and validate views too, so the types are defined there.
#pragma once

#include <parlor/inspect/view.hpp>

namespace parlor {

using inspect::Chart;
using inspect::LabelledText;
using inspect::Mark;
using inspect::View;

namespace limit = inspect::limit;

/// Null if there is none.
inline const ViewCell* cellNamed(const View& view, std::string_view name) {
  const auto found = std::ranges::find(view.cells, name, &ViewCell::name);
  return found == view.cells.end() ? nullptr : &*found;
}

/// What people are told that a cell is called.
inline const std::string& titleOf(const ViewCell& cell) { return cell.title.empty() ? cell.name : cell.title; }

inline std::string titleOf(const View& view, const std::string& name) {
  const ViewCell* cell = cellNamed(view, name);
  return cell == nullptr ? name : titleOf(*cell);
}

}  // namespace parlor
