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

  void show(const Controls& controls);

  /// It keeps the height that its first controls took, so that the board does not jump from turn to turn. This has it
  /// begin again from those that it has now.
  void giveUpRoom();

  /// Arranges the controls in as many rows as this width takes. The parent calls it when it lays out.
  void wrapTo(int width, bool isCompact);

  bool keepsRoom() const { return keptHeight_ > 0; }

  /// How much higher it is now than the height that it keeps.
  int excess() const { return excess_; }

  /// Call it when a choice's picture may have arrived.
  void refreshPictures();

  const Controls& shown() const { return shown_; }
  /// Returns false if there is none.
  bool focusFirstButton();

 private:
  void rebuild();
  void sizeControls();
  /// Returns the height of the rows.
  int arrangeRows(int width);
  void showTool();
  void paintHint(Canvas& canvas) const;

  Artist& artist_;
  Hooks hooks_;
  Controls shown_;
  std::vector<wxToggleButton*> toggles_;
  std::vector<wxButton*> pushButtons_;
  bool isDoubleClicking_ = false;
  bool isCompact_ = false;
  int width_ = 0;
  int keptHeight_ = 0;
  int excess_ = 0;
};

}  // namespace parlor::gui
