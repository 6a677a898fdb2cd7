#pragma once

#include <wx/tglbtn.h>

#include <vector>

#include "gui/widgets/artist.hpp"
#include "model/position.hpp"

namespace parlor::gui {

/// The game's choices and buttons, beneath the board.
class ControlBar final : public wxPanel {
 public:
  ControlBar(wxWindow* parent, Artist& artist, std::function<void(const Button&)> pressed,
             std::function<void()> chosen);

  /// Once it has had controls it keeps a row for them, so that the board does not jump from turn to turn.
  void show(const View& view);
  /// Unless it has controls now.
  void giveUpRoom();
  /// Arranges the controls in as many rows as this width takes. The parent calls it when it lays out.
  void wrapTo(int width);
  /// Outlines the button with this label; none if it is empty.
  void markHint(const std::string& label);
  const std::string& hinted() const { return hinted_; }
  /// Call it when a choice's picture may have arrived.
  void refreshPictures();

  /// The selected choice's label; empty if the view has no choices.
  const std::string& choice() const { return choice_; }
  /// Each returns false if there is no such control.
  bool choose(std::size_t index);
  bool press(std::size_t index);
  bool focusFirstButton();

 private:
  bool isEmpty() const { return choices_.empty() && buttons_.empty(); }
  void rebuild();
  void paintHint(Canvas& canvas) const;

  Artist& artist_;
  std::function<void(const Button&)> pressed_;
  std::function<void()> chosen_;
  std::vector<Choice> choices_;
  std::vector<Button> buttons_;
  std::vector<wxToggleButton*> toggles_;
  std::vector<wxButton*> pushButtons_;
  std::string choice_;
  std::string hinted_;
};

}  // namespace parlor::gui
