// The size of the window, from one launch to the next.
#pragma once

#include "gui/widgets/toolkit.hpp"
#include "storage/preferences.hpp"

namespace parlor::gui {

/// Gives `frame`, which must have no bars yet, the size that it last had.
void restoreSize(wxFrame& frame, const Preferences& preferences);
void rememberSize(const wxFrame& frame, Preferences& preferences);

}  // namespace parlor::gui
