#pragma once

#include "app/session.hpp"
#include "gui/dialogs/questions.hpp"
#include "gui/frame/commands.hpp"

namespace parlor::gui {

/// What the frame shares with the parts that its menus call on.
struct Shell {
  wxFrame& frame;
  Commands& commands;
  Background& background;
  std::shared_ptr<Profile> profile;
  Session& session;
  FileChooser chooseFile;
  std::function<void(const std::string&)> say;       ///< In the status bar.
  std::function<void(const std::string&)> complain;  ///< In the notice bar, until the next such task succeeds.
  std::function<void()> succeeded;
};

}  // namespace parlor::gui
