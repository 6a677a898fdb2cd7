#pragma once

#include <parlor/game_info.hpp>

#include "gui/toolkit.hpp"

namespace parlor::gui {

void showRules(wxWindow& parent, const GameInfo& game);
void showShortcuts(wxWindow& parent);
void showAbout(wxWindow& parent);

}  // namespace parlor::gui
