// What wxWidgets cannot do by itself. This and accessible_cells.cpp are all that knows GTK.
#pragma once

#include "gui/toolkit.hpp"

namespace parlor::gui::desktop {

/// False if the desktop asks for reduced motion.
bool wantsAnimations();

/// Shows the frame without waiting for the event loop.
void showAtOnce(wxFrame& frame);

/// The frame's size with its menus and bars, but without the window manager's border.
wxSize sizeWithinBorder(const wxFrame& frame);

enum class Role { unchanged, label, statusBar, alert, chart };

/// What a screen reader calls the window.
void setAccessibleName(wxWindow& window, const std::string& name, Role role = Role::unchanged);
void setAccessibleDescription(wxWindow& window, const std::string& description);

/// Has a screen reader speak `text` now.
void announce(wxWindow& window, const std::string& text);

/// Gives a button the desktop's look for the thing to do next.
void suggest(wxButton& button);

}  // namespace parlor::gui::desktop
