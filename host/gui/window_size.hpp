// The size of the window, from one launch to the next.
#pragma once

#include "gui/toolkit.hpp"
#include "storage/preferences.hpp"

namespace parlor::gui {

/// Gives `frame`, which must have no bars yet, the size that it last had, and remembers its size when it closes.
void keepSize(wxFrame& frame, Preferences& preferences);

}  // namespace parlor::gui
