#pragma once

#include "gui/widgets/text_table.hpp"
#include "library/listing.hpp"
#include "storage/statistics.hpp"

namespace parlor::gui {

/// Past matches to reopen, and the statistics that they add up to.
class HistoryDialog final : public wxDialog {
 public:
  enum class Page { history, statistics };

  HistoryDialog(wxWindow* parent, std::vector<HistoryEntry> history, Listing listing, Page page);

  /// After wxID_OK, the match to open.
  std::optional<HistoryEntry> chosenMatch() const;

 private:
  std::string gameName(const std::string& id) const;
  std::string historyText(std::size_t row, std::size_t column) const;
  wxWindow* makeStatisticsPage(wxWindow* parent);

  std::vector<HistoryEntry> history_;
  Listing listing_;
  TextTable* matches_;
};

}  // namespace parlor::gui
