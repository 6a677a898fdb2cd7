#pragma once

#include "gui/widgets/toolkit.hpp"
#include "model/options.hpp"
#include "rules/rules_client.hpp"

namespace parlor::gui {

/// The rules, a picture of the game, and the options that this match is played with.
void showRules(wxWindow& parent, const RulesClient& client, const Settings& options, const Path& painter,
               Background& background);
/// What a dressed view has for beside the board, where a narrow window has no room for it.
void showNotes(wxWindow& parent, const View& view);
void showShortcuts(wxWindow& parent);
void showAbout(wxWindow& parent);

}  // namespace parlor::gui
