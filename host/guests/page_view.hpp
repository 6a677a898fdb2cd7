#pragma once

#include <set>

#include "desk/screen.hpp"
#include "guests/picture_store.hpp"
#include "paint/scene.hpp"

namespace parlor::guests {

/// Named pieces of JSON. A page is sent those that have changed.
using Parts = std::map<std::string, std::shared_ptr<const std::string>>;

/// One board in one theme, laid out and drawn as the window would, for any number of pages.
class PageView {
 public:
  /// `turn` is what a page calls the screen's moment, and `room` is the page's. The empty board is taken over from
  /// `before`, if that has the same.
  PageView(const Screen& screen, std::uint64_t turn, const Theme& theme, Point room, PictureStore& pictures,
           const PageView* before);

  bool shows(const Screen& screen, const Theme& theme, Point room) const {
    return board_ == screen.board && &theme_ == &theme && room_ == room;
  }
  const Theme& theme() const { return theme_; }
  const Parts& parts() const { return parts_; }
  /// The ids of the pictures that the parts name.
  const std::set<std::string>& pictures() const { return pictureIds_; }

  /// These add to `pictureIds`.
  std::shared_ptr<const std::string> marksFor(const Overlays& overlays, std::set<std::string>& pictureIds) const;
  std::string iconFor(const Look& look, Player owner, std::set<std::string>& pictureIds) const;

 private:
  bool hasSameSurface(const PageView& other) const;
  void showSurface();
  void showPosition(const Screen& screen, std::uint64_t turn);
  std::string pictureOf(const Look& look, Player owner, const Rect& place, std::set<std::string>& pictureIds) const;

  const Theme& theme_;
  Point room_;
  PictureStore& pictures_;
  std::shared_ptr<const View> board_;
  BoardLayout layout_;
  Parts parts_;
  std::set<std::string> pictureIds_;
};

}  // namespace parlor::guests
