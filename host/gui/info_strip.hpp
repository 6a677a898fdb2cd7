#pragma once

#include <vector>

#include "gui/artist.hpp"
#include "play/match.hpp"

namespace parlor::gui {

/// The row above the board: the players with their names and icons, and the game's fields.
class InfoStrip final : public wxWindow {
 public:
  InfoStrip(wxWindow* parent, Artist& artist);

  void show(const Match& match);

  bool AcceptsFocus() const override { return false; }

 private:
  struct Card {
    std::string large;
    std::string small;
    std::optional<Look> icon{};  ///< A player has one; a field has none.
    Player side = nobody;
    bool active = false;
    bool thinking = false;
    double progress = 0;

    bool operator==(const Card&) const = default;
  };

  void paint(Canvas& canvas, const Rect& box, const Card& card);
  void layOut();

  Artist& artist_;
  std::vector<Card> cards_;
  std::vector<wxWindow*> windows_;  // one for each card, so that a screen reader finds it
};

}  // namespace parlor::gui
