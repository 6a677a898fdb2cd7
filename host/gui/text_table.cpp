#include "gui/text_table.hpp"

#include "gui/desktop.hpp"

namespace parlor::gui {
namespace {

class Model final : public wxDataViewVirtualListModel {
 public:
  explicit Model(TextTable::CellText text) : text_(std::move(text)) {}

  void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
    value = toWx(row < GetCount() ? oneLine(text_(row, column)) : "");
  }
  bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override { return false; }

 private:
  TextTable::CellText text_;
};

}  // namespace

TextTable::TextTable(wxWindow* parent, const std::string& name, const std::vector<Column>& columns, CellText text)
    : wxDataViewCtrl(parent, wxID_ANY, wxDefaultPosition, {200, 120}), model_(new Model(std::move(text))) {
  AssociateModel(model_.get());
  for (const Column& column : columns)
    AppendTextColumn(toWx(column.title), GetColumnCount(), wxDATAVIEW_CELL_INERT, column.width, wxALIGN_LEFT);
  desktop::setAccessibleName(*this, name);
}

void TextTable::setRowCount(std::size_t rows) {
  const wxEventBlocker noSelectionEvents(this);
  if (rows == model_->GetCount() + 1)
    model_->RowAppended();
  else if (rows != model_->GetCount())
    model_->Reset(static_cast<unsigned>(rows));
  Refresh();
}

std::optional<std::size_t> TextTable::selectedRow() const {
  return HasSelection() ? std::optional<std::size_t>(model_->GetRow(GetSelection())) : std::nullopt;
}

void TextTable::selectRow(std::size_t row) {
  if (row >= model_->GetCount() || selectedRow() == row) return;
  const wxDataViewItem item = model_->GetItem(static_cast<unsigned>(row));
  const wxEventBlocker noSelectionEvents(this);
  SetCurrentItem(item);
  Select(item);
  EnsureVisible(item);
}

}  // namespace parlor::gui
