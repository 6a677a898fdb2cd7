#pragma once

#include "gui/widgets/toolkit.hpp"
#include "model/options.hpp"

namespace parlor::gui {

/// The rules, and the options that this match is played with.
void showRules(wxWindow& parent, const GameDescriptor& game, const Settings& options);
void showShortcuts(wxWindow& parent);
void showAbout(wxWindow& parent);

}  // namespace parlor::gui
