#include "gui/move_list.hpp"

namespace parlor::gui {

MoveListPanel::MoveListPanel(wxWindow* parent)
    : wxPanel(parent),
      table_(new TextTable(this, tr("Moves"), {{"#", 48}, {tr("Player"), 66}, {tr("Move"), 90}},
                           [this](std::size_t row, std::size_t column) { return textAt(row, column); })) {
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(table_, wxSizerFlags(1).Expand());
  SetMinSize({216, 0});
  table_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent& /*event*/) {
    const std::optional<std::size_t> row = table_->selectedRow();
    if (match_ != nullptr && row) match_->goTo(rowEnds_.at(*row));
  });
}

// A row is a move with the chance that follows it, after a first row for the start.
void MoveListPanel::show(Match* match) {
  match_ = match;
  rowEnds_.clear();
  if (match_ != nullptr) {
    const std::vector<Step>& line = match_->line();
    for (std::size_t step = 0; step <= line.size(); ++step)
      if (step == line.size() || line[step].player != chance) rowEnds_.push_back(step);
  }
  table_->setRowCount(rowEnds_.size());
  if (match_ != nullptr && !match_->isBusy())
    table_->selectRow(
        static_cast<std::size_t>(std::ranges::lower_bound(rowEnds_, match_->cursor()) - rowEnds_.begin()));
}

std::string MoveListPanel::textAt(std::size_t row, std::size_t column) const {
  if (row >= rowEnds_.size() || rowEnds_[row] > match_->line().size()) return {};
  if (row == 0) return column == 2 ? tr("Start") : "";
  const std::span<const Step> steps =
      std::span(match_->line()).subspan(rowEnds_[row - 1], rowEnds_[row] - rowEnds_[row - 1]);
  if (column == 0) return std::to_string(row);
  if (column == 2) return inspect::joined(namesOf(steps));
  return steps[0].player == chance ? "" : match_->players().at(static_cast<std::size_t>(steps[0].player))->name();
}

}  // namespace parlor::gui
