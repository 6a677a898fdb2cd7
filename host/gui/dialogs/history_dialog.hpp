#pragma once

#include "app/profile.hpp"
#include "gui/widgets/board_picture.hpp"
#include "gui/widgets/text_table.hpp"
#include "storage/statistics.hpp"

namespace parlor::gui {

/// Past matches to reopen, and the statistics that they add up to.
class HistoryDialog final : public wxDialog {
 public:
  enum class Page { history, statistics };

  HistoryDialog(wxWindow* parent, std::vector<HistoryEntry> history, std::shared_ptr<Profile> profile,
                Background& background, Page page);

  /// After wxID_OK, the match to open.
  std::optional<HistoryEntry> chosenMatch() const;

 private:
  std::string gameName(const std::string& id) const;
  std::string variantOf(const HistoryEntry& entry) const;
  std::string textOf(const HistoryEntry& entry, std::size_t column) const;
  wxWindow* makeHistoryPage(wxWindow* parent, Background& background);
  wxWindow* makeStatisticsPage(wxWindow* parent);
  wxWindow* makeRivalriesPage(wxWindow* parent, const std::vector<Rivalry>& rivalries) const;
  /// A second time, it reverses the order.
  void sortBy(std::size_t column);
  void showChosen();

  std::vector<HistoryEntry> history_;
  std::shared_ptr<Profile> profile_;
  Listing listing_;
  std::size_t sortedBy_ = 0;
  bool descends_ = true;
  TextTable* matches_ = nullptr;
  wxChoice* order_ = nullptr;
  BoardPicture* picture_ = nullptr;
  wxStaticText* details_ = nullptr;
};

}  // namespace parlor::gui
