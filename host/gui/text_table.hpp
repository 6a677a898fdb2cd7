#pragma once

#include <wx/dataview.h>

#include <optional>
#include <vector>

#include "gui/toolkit.hpp"

namespace parlor::gui {

/// A native table of plain text, which asks for its cells only as it shows them.
class TextTable final : public wxDataViewCtrl {
 public:
  struct Column {
    std::string title;
    int width;
  };
  using CellText = std::function<std::string(std::size_t row, std::size_t column)>;

  TextTable(wxWindow* parent, const std::string& name, const std::vector<Column>& columns, CellText text);

  /// Also shows every cell afresh.
  void setRowCount(std::size_t rows);
  std::optional<std::size_t> selectedRow() const;
  void selectRow(std::size_t row);

 private:
  wxObjectDataPtr<wxDataViewVirtualListModel> model_;
};

}  // namespace parlor::gui
