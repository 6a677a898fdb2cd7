#pragma once

#include <wx/scrolwin.h>

#include <vector>

#include "gui/widgets/toolkit.hpp"
#include "model/position.hpp"

namespace parlor::gui {

/// The column beside the board: the game's charts and notes.
class SideNotes final : public wxScrolledWindow {
 public:
  explicit SideNotes(wxWindow* parent);

  void show(const View& view);
  bool isEmpty() const { return titles_.empty(); }

 private:
  void rebuild(const View& view);

  std::vector<std::string> titles_;
  std::vector<Chart> charts_;
  std::vector<wxWindow*> chartWindows_;
  std::vector<wxStaticText*> noteTexts_;
};

}  // namespace parlor::gui
