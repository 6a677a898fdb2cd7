#pragma once

#include "gui/widgets/toolkit.hpp"

namespace parlor::gui {

enum class Icon { none, gallery, newGame, undo, redo, hint, invite, options };

/// A toolbar icon, in the theme's ink and at the window's scale.
wxBitmap bitmapOf(Icon icon, const wxWindow& window);

}  // namespace parlor::gui
