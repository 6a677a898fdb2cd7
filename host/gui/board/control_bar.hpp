#pragma once

#include <wx/tglbtn.h>

#include <vector>

#include "desk/screen.hpp"
#include "gui/widgets/artist.hpp"

namespace parlor::gui {

/// The game's choices and buttons, beneath the board.
class ControlBar final : public wxPanel {
 public:
  /// Controls go by their labels.
  struct Hooks {
    std::function<void(const std::string& button, bool isSecondClick)> pressed;
    std::function<void(const std::string& tool)> chosen;
  };

  ControlBar(wxWindow* parent, Artist& artist, Hooks hooks);

  /// Once it has had controls it keeps a row for them, so that the board does not jump from turn to turn.
  void show(const Controls& controls);
  /// Unless it has controls now.
  void giveUpRoom();
  /// Arranges the controls in as many rows as this width takes. The parent calls it when it lays out.
  void wrapTo(int width);
  /// Call it when a choice's picture may have arrived.
  void refreshPictures();

  const Controls& shown() const { return shown_; }
  /// Returns false if there is none.
  bool focusFirstButton();

 private:
  bool isEmpty() const { return shown_.tools.empty() && shown_.buttons.empty(); }
  void rebuild();
  void showTool();
  void paintHint(Canvas& canvas) const;

  Artist& artist_;
  Hooks hooks_;
  Controls shown_;
  std::vector<wxToggleButton*> toggles_;
  std::vector<wxButton*> pushButtons_;
  bool isDoubleClicking_ = false;
};

}  // namespace parlor::gui
