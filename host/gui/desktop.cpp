#include "gui/desktop.hpp"

#include <gtk/gtk.h>

namespace parlor::gui::desktop {
namespace {

AtkObject* accessibleOf(wxWindow& window) { return gtk_widget_get_accessible(window.GetHandle()); }

}  // namespace

bool wantsAnimations() {
  gboolean enabled = TRUE;
  g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &enabled, nullptr);
  return enabled != FALSE;
}

void showAtOnce(wxFrame& frame) {
  frame.Show();
  gdk_display_flush(gtk_widget_get_display(frame.GetHandle()));
}

wxSize sizeWithinBorder(const wxFrame& frame) {
  wxSize size;
  gtk_window_get_size(GTK_WINDOW(frame.GetHandle()), &size.x, &size.y);
  return size;
}

void setAccessibleName(wxWindow& window, const std::string& name, Role role) {
  constexpr std::array roles{ATK_ROLE_INVALID, ATK_ROLE_LABEL, ATK_ROLE_STATUSBAR, ATK_ROLE_ALERT, ATK_ROLE_CHART};
  if (role != Role::unchanged) atk_object_set_role(accessibleOf(window), roles.at(static_cast<std::size_t>(role)));
  const std::string safe = oneLine(name);
  if (g_strcmp0(atk_object_get_name(accessibleOf(window)), safe.c_str()) != 0)
    atk_object_set_name(accessibleOf(window), safe.c_str());
}

void setAccessibleDescription(wxWindow& window, const std::string& description) {
  atk_object_set_description(accessibleOf(window), oneLine(description).c_str());
}

void announce(wxWindow& window, const std::string& text) {
  g_signal_emit_by_name(accessibleOf(window), "announcement", oneLine(text).c_str());
}

void suggest(wxButton& button) {
  gtk_style_context_add_class(gtk_widget_get_style_context(button.GetHandle()), GTK_STYLE_CLASS_SUGGESTED_ACTION);
}

}  // namespace parlor::gui::desktop
