// A game's view as a value. The SDK's checks read and validate views too, so the types are defined there.
#pragma once

#include <parlor/inspect/view.hpp>

namespace parlor {

using inspect::Chart;
using inspect::LabelledText;
using inspect::Mark;
using inspect::View;

namespace limit = inspect::limit;

}  // namespace parlor
