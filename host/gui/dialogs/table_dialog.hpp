#pragma once

#include "gui/dialogs/invitation.hpp"
#include "table/table.hpp"

namespace parlor::gui {

/// The invitation, and who has come. It stays open beside the game.
class TableDialog final : public wxDialog {
 public:
  /// `table` must outlive it, or `detach` must be called.
  TableDialog(wxWindow* parent, Table& table, Invitation::Links links, const std::function<void()>& closeTable);

  void detach() {
    subscription_.reset();
    invitation_->stopWatching();
  }

 private:
  wxSizer* makeChat();
  void showPeople();
  void showChat();
  void addSeat(Player seat, const Occupant& occupant);
  void addRemoveButton(const Person* person);
  /// What the rows of people show, so that they are made anew only when that changes.
  std::string peopleAsText() const;

  Table& table_;
  Invitation* invitation_;
  wxPanel* people_;
  wxStaticText* tally_;
  wxTextCtrl* chat_ = nullptr;
  std::string shownPeople_;
  Subscription subscription_;
};

}  // namespace parlor::gui
