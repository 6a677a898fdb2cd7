#pragma once

#include <optional>

#include "gui/toolkit.hpp"

namespace parlor::gui {

enum class FilePurpose { openSave, writeSave, addPlugin };

/// Asks the user for a file. Tests put their own in its place, since they cannot drive the desktop's dialog.
using FileChooser = std::function<std::optional<Path>(wxWindow& parent, FilePurpose purpose, const Path& suggestion)>;

std::optional<Path> chooseWithDialog(wxWindow& parent, FilePurpose purpose, const Path& suggestion);

}  // namespace parlor::gui
