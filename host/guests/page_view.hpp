#pragma once

#include <set>

#include "guests/picture_store.hpp"
#include "model/sound.hpp"
#include "paint/scene.hpp"
#include "present/presentation.hpp"

namespace parlor::guests {

/// Named pieces of JSON. A page is sent those that have changed.
using Parts = std::map<std::string, std::shared_ptr<const std::string>>;

/// One viewer's Presentation in one theme, laid out and drawn as the window would, for any number of pages.
class PageView {
 public:
  PageView(const Theme& theme, PictureStore& pictures) : theme_(theme), pictures_(pictures) {}

  /// `turn` counts the positions that were shown, and `moved` says whether a move led to this one.
  void show(Presentation shown, std::uint64_t turn, bool moved);

  const Presentation& shown() const { return shown_; }
  const Parts& parts() const { return parts_; }
  /// The ids of the pictures that the parts name.
  const std::set<std::string>& pictures() const { return pictureIds_; }

  /// Those of the move that led here.
  const std::vector<Sound>& sounds() const { return sounds_; }

  /// The part that shows what one page has picked or is pointing at. It adds to `pictureIds`.
  std::string marksFor(Overlays overlays, std::set<std::string>& pictureIds) const;
  std::string iconFor(const Look& look, Player owner, std::set<std::string>& pictureIds) const;

 private:
  void showSurface();
  void showPosition(std::uint64_t turn, bool moved);
  std::string pictureOf(const Look& look, Player owner, const Rect& place, std::set<std::string>& pictureIds) const;

  const Theme& theme_;
  PictureStore& pictures_;
  Presentation shown_;
  std::vector<Sound> sounds_;
  BoardLayout layout_;
  Parts parts_;
  std::set<std::string> pictureIds_;
};

}  // namespace parlor::guests
