#include "gui/frame/window_size.hpp"

#include <wx/display.h>

#include "gui/widgets/desktop.hpp"

namespace parlor::gui {

// Sizes include the menus and the other bars, but not the window manager's border.
void restoreSize(wxFrame& frame, const Preferences& preferences) {
  const wxSize smallest(380, 400);
  const wxSize usual(920, 690);
  wxSize size(preferences.number("width", usual.x), preferences.number("height", usual.y));
  size.DecTo(wxGetDisplaySize() - wxSize(20, 70));
  size.IncTo(smallest);
  frame.SetMinClientSize(smallest);
  frame.SetClientSize(size);  // SetSize would hold the window back until the window manager has measured its border
  if (preferences.number("maximized", 0) != 0) frame.Maximize();
}

void rememberSize(const wxFrame& frame, Preferences& preferences) {
  if (frame.IsFullScreen()) return;
  preferences.setNumber("maximized", frame.IsMaximized() ? 1 : 0);
  if (frame.IsMaximized()) return;
  const wxSize last = desktop::sizeWithinBorder(frame);
  preferences.setNumber("width", last.x);
  preferences.setNumber("height", last.y);
}

}  // namespace parlor::gui
