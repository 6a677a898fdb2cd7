#pragma once

#include "desk/review_screen.hpp"
#include "gui/widgets/text_table.hpp"
#include "present/move_history.hpp"

namespace parlor::gui {

/// A match's moves. Selecting one asks for the position after it.
class MoveListPanel final : public wxPanel {
 public:
  MoveListPanel(wxWindow* parent, std::function<void(std::size_t steps)> goTo);

  void show(MoveHistory history, RowGrades grades);

  /// What it takes to show whole names.
  int wantedWidth() const { return wantedWidth_; }
  TextTable& table() const { return *table_; }

 private:
  std::string textAt(std::size_t row, std::size_t column) const;
  void fitColumns();

  MoveHistory history_;
  RowGrades grades_;
  TextTable* table_;
  int wantedWidth_ = 0;
};

}  // namespace parlor::gui
