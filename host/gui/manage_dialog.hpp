#pragma once

#include "catalog/catalog.hpp"
#include "gui/text_table.hpp"
#include "storage/preferences.hpp"

namespace parlor::gui {

/// Every file in the plugin folders: what it holds, why it failed, and what it printed.
class ManageDialog final : public wxDialog {
 public:
  /// Only files in `userFolder` can be removed. `outputOf` gives what a file's running match has printed.
  ManageDialog(wxWindow* parent, Catalog& catalog, Preferences& preferences, Path userFolder,
               std::function<std::string(const Path&)> outputOf);

  void show(const Listing& listing);

 private:
  const CatalogFile* selected() const;
  std::string textAt(std::size_t row, std::size_t column) const;
  void showDetails();
  void toggleSelected();
  void removeSelected();

  Catalog& catalog_;
  Preferences& preferences_;
  Path userFolder_;
  std::function<std::string(const Path&)> outputOf_;
  std::vector<CatalogFile> files_;
  TextTable* table_;
  wxTextCtrl* details_;
  wxButton* toggle_;
  wxButton* remove_;
  wxStaticText* outcome_;
};

}  // namespace parlor::gui
