#pragma once

#include "model/view.hpp"

namespace parlor {

/// Turns every place in `view` about the board's middle. Text and pieces stay upright.
void turnBoard(View& view, tabletop::Turn turn);

}  // namespace parlor
