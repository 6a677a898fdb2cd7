#pragma once

#include "gui/text_table.hpp"
#include "play/match.hpp"

namespace parlor::gui {

/// A match's moves. Selecting one goes to the position after it.
class MoveListPanel final : public wxPanel {
 public:
  explicit MoveListPanel(wxWindow* parent);

  /// Call it at each change. `match` may be null, and must live until it is replaced here.
  void show(Match* match);

  TextTable& table() const { return *table_; }

 private:
  std::string textAt(std::size_t row, std::size_t column) const;

  Match* match_ = nullptr;
  std::vector<std::size_t> rowEnds_;  // how many steps lead to each row's position
  TextTable* table_;
};

}  // namespace parlor::gui
