#pragma once

#include "gui/widgets/toolkit.hpp"

namespace parlor::gui {

/// Asks the host's name, and what the table is to begin with.
class InviteDialog final : public wxDialog {
 public:
  enum class Start { newMatch, thisMatch, sharedScreen, lastTable };

  /// `lastGuests` names the people of a table that can be reopened. It is empty if there is none.
  InviteDialog(wxWindow* parent, const std::string& name, bool canBringMatch, const std::string& lastGuests);

  std::string name() const { return fromWx(name_->GetValue()); }
  Start start() const;

 private:
  void confirm();

  wxTextCtrl* name_;
  wxStaticText* problem_;
  std::vector<std::pair<wxRadioButton*, Start>> starts_;
};

}  // namespace parlor::gui
