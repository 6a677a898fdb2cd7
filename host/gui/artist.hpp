#pragma once

#include "gui/toolkit.hpp"
#include "paint/sprites.hpp"

namespace parlor::gui {

struct ArtDelivery {
  ArtOrder order;
  Pixels pixels;
  std::string problem;  ///< Reads on from "a picture": "is not valid SVG ...".

  void handTo(Sprites& sprites) const;
};

/// Has parlor-painter turn SVG into pixels. It serves one thread at a time.
class Painter {
 public:
  explicit Painter(Path program) : program_(std::move(program)) {}

  /// Blocks. It starts the process if none is running.
  std::vector<ArtDelivery> paint(const std::vector<ArtOrder>& orders, const Attention& attention);
  void startProcess() { process(); }
  void endProcess() { connection_.reset(); }

 private:
  Connection& process();

  Path program_;
  std::optional<Connection> connection_;
};

/// A window's sprites. It fetches their art in the background as they come to need it.
class Artist final : private wxEvtHandler {
 public:
  /// After `delivered`, whoever drew a sprite must draw it again.
  Artist(Path painter, std::function<void()> delivered, std::function<void(const std::string&)> complain);

  Sprites& sprites() { return sprites_; }

  /// Call it after drawing.
  void fetchMissingArt();
  /// Call it for each new game. It starts the painter, and gives up the art that is on its way, so that one
  /// game's slow SVG cannot hold up the next game's.
  void startAfresh();

  wxBitmap bitmapOf(const Look& look, int side, const wxWindow& window);

 private:
  void fetch();

  Painter painter_;
  std::function<void()> delivered_;
  std::function<void(const std::string&)> complain_;
  Sprites sprites_;
  wxTimer idle_{this};
  Task fetching_{guiDispatcher()};
};

}  // namespace parlor::gui
