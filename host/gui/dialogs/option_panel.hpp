#pragma once

#include <wx/spinctrl.h>

#include <parlor/game_info.hpp>
#include <vector>

#include "gui/widgets/toolkit.hpp"

namespace parlor::gui {

/// One setting as a row: its title, and then linked buttons, a list if there are many choices, or a number to spin.
class OptionPanel final : public wxPanel {
 public:
  OptionPanel(wxWindow* parent, const Option& option, int value);

  int value() const;
  void setValue(int value);
  bool isChanged() const { return value() != initial_; }

 private:
  wxWindow* makeControl(const Option& option);

  int initial_;
  std::vector<wxRadioButton*> radios_;
  wxChoice* list_ = nullptr;
  wxSpinCtrl* spin_ = nullptr;
};

}  // namespace parlor::gui
