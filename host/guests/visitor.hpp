#pragma once

#include "guests/page_view.hpp"
#include "play/move_composer.hpp"

namespace parlor::guests {

/// One open page: whose it is, how far they are with a move, and what it has been sent.
struct Visitor {
  explicit Visitor(Background& background) : previewing(background) {}

  std::string token;  ///< Empty until they have given a name.
  bool prefersDark = false;

  Selection selection;
  std::vector<Button> answers;  ///< In place of the game's buttons, while they are asked which move they mean.
  std::string choice;
  std::optional<View> preview;
  Task previewing;
  std::string notice;  ///< Why a click did nothing.
  std::string hint;
  std::uint64_t notices = 0;
  std::uint64_t turn = 0;  ///< That the selection belongs to.

  Parts sent;
  std::set<std::string> sentPictures;
  std::set<Sound> sentSounds;

  void tell(std::string text) {
    notice = std::move(text);
    ++notices;
  }
};

}  // namespace parlor::guests
