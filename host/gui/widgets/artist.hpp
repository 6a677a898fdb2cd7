#pragma once

#include "gui/widgets/toolkit.hpp"
#include "paint/still_picture.hpp"

namespace parlor::gui {

/// A window's sprites. It fetches their art in the background as they come to need it.
class Artist final : private wxEvtHandler {
 public:
  /// After `delivered`, whoever drew a sprite must draw it again.
  Artist(const Path& painter, Background& background, std::function<void()> delivered,
         std::function<void(const std::string&)> complain);

  Sprites& sprites() { return sprites_; }

  /// Call it after drawing.
  void fetchMissingArt();
  /// Call it for each new game. It starts the painter, and gives up the art that is on its way, so that one
  /// game's slow SVG cannot hold up the next game's.
  void startAfresh();

  wxBitmap bitmapOf(const Look& look, int side, const wxWindow& window);

 private:
  void fetch();
  void endPainter() { background_.discard(painter_->releaseProcess()); }

  std::shared_ptr<PainterClient> painter_;
  Background& background_;
  std::function<void()> delivered_;
  std::function<void(const std::string&)> complain_;
  Sprites sprites_;
  wxTimer idle_{this};
  Task fetching_{background_};
};

}  // namespace parlor::gui
