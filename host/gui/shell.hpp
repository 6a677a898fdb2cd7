#pragma once

#include "gui/commands.hpp"
#include "gui/file_chooser.hpp"
#include "storage/session.hpp"

namespace parlor::gui {

/// What the frame shares with the parts that its menus call on.
struct Shell {
  wxFrame& frame;
  Commands& commands;
  const Places& places;
  Catalog& catalog;
  Preferences& preferences;
  Session& session;
  FileChooser chooseFile;
  std::function<void(const std::string&)> say;       ///< In the status bar.
  std::function<void(const std::string&)> complain;  ///< In the notice bar.
};

}  // namespace parlor::gui
