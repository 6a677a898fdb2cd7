#pragma once

#include <map>
#include <optional>

#include "catalog/referee.hpp"
#include "gui/option_panel.hpp"
#include "play/match_record.hpp"

namespace parlor::gui {

/// Who plays, and the game's own options. OK closes it only once the game has accepted them.
class OptionsDialog final : public wxDialog {
 public:
  OptionsDialog(wxWindow* parent, Referee referee, Setup setup);

  /// What the panels say now, or nothing if that is what they said to begin with.
  std::optional<Setup> changedSetup() const;

 private:
  wxSizer* makeDefaultPanels();
  wxSizer* makeGamePanels();
  int valueOf(Panel panel) const;
  void enablePanels();
  void confirm();

  Referee referee_;
  Setup setup_;
  std::map<Panel, int> initial_;
  std::map<Panel, OptionPanel*> defaultPanels_;
  std::vector<OptionPanel*> gamePanels_;
  wxStaticText* refusal_;
  Task confirming_{guiDispatcher()};
};

}  // namespace parlor::gui
