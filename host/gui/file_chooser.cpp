#include "gui/file_chooser.hpp"

namespace parlor::gui {

std::optional<Path> chooseWithDialog(wxWindow& parent, FilePurpose purpose, const Path& suggestion) {
  const bool plugin = purpose == FilePurpose::addPlugin;
  const bool writing = purpose == FilePurpose::writeSave;
  const std::string title = plugin ? tr("Add Game") : writing ? tr("Save Match") : tr("Open Match");
  const std::string kinds =
      (plugin ? tr("Plugins") + "|*.so|" : tr("Saved games") + "|*.parlor|") + tr("All files") + "|*";
  wxFileDialog dialog(&parent, toWx(title), fromPath(suggestion.parent_path()), fromPath(suggestion.filename()),
                      toWx(kinds), writing ? wxFD_SAVE | wxFD_OVERWRITE_PROMPT : wxFD_OPEN | wxFD_FILE_MUST_EXIST);
  return dialog.ShowModal() == wxID_OK ? std::optional(toPath(dialog.GetPath())) : std::nullopt;
}

}  // namespace parlor::gui
