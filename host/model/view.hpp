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

}  // namespace parlor
