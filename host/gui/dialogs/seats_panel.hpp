#pragma once

#include <wx/spinctrl.h>

#include "gui/widgets/toolkit.hpp"
#include "model/game_descriptor.hpp"
#include "model/seating.hpp"

namespace parlor::gui {

/// The players' names and, unless other panels already choose that, how many play and who sits in each seat.
class SeatsPanel final : public wxPanel {
 public:
  enum class Scope { namesOnly, everything };

  /// `resized` is called when it has gained or lost a row.
  SeatsPanel(wxWindow* parent, const GameDescriptor& game, const Seating& seating, Scope scope,
             std::function<void()> resized);

  /// `seating` with what this panel sets. With only names, each goes to the seat that plays its side.
  Seating applyTo(Seating seating) const;

 private:
  struct Row {
    wxStaticText* side;
    wxTextCtrl* name;
    wxChoice* controller;
  };

  std::size_t seatCount() const;
  void showRows();

  std::vector<Row> rows_;  // by side
  wxSpinCtrl* count_ = nullptr;
};

}  // namespace parlor::gui
