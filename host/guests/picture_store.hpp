#pragma once

#include <map>
#include <string>

#include "base/task.hpp"
#include "model/view.hpp"
#include "paint/theme.hpp"
#include "platform/files.hpp"

namespace parlor::guests {

/// Paints looks for the pages, in the background, and keeps them. A page never gets a game's own SVG.
class PictureStore {
 public:
  /// `painted` is called when more pictures are ready.
  PictureStore(Path painter, Background& background, std::function<void()> painted)
      : painter_(std::move(painter)), painting_(background), painted_(std::move(painted)) {}

  /// The id of a picture about so many pixels large. It follows from the look alone, and so tells nothing more.
  std::string idFor(const Look& look, Player owner, Point size, const Theme& theme);

  /// A PNG in base 64; null while it is not ready.
  const std::string* find(const std::string& id);

  void clear();

 private:
  struct Order {
    Look look;
    Player owner;
    int width;
    int height;
    const Theme* theme;
  };

  void paintMore();

  Path painter_;
  std::map<std::string, Order> orders_;
  std::map<std::string, std::string> pictures_;
  Task painting_;
  std::function<void()> painted_;
};

}  // namespace parlor::guests
