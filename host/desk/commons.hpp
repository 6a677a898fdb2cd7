#pragma once

#include <memory>

#include "play/reviewer.hpp"
#include "present/presentation.hpp"

namespace parlor {

/// The work that the desks at one match share, so that sixty spectators cost little more than one.
class Commons {
 public:
  /// The match as it stands. If a move has just been made, `before` is what the same person saw until then.
  std::shared_ptr<const Presentation> presentationOf(const Match& match, const Outlook& outlook,
                                                     const Presentation* before);

  /// The coach works for as long as any desk holds the result.
  std::shared_ptr<Reviewer> reviewerOf(const Match& match, int threads, Background& background);

 private:
  void forgetUnlessAbout(const Match& match);

  Moment moment_ = 0;
  Seating seating_;
  std::vector<std::pair<Outlook, std::shared_ptr<const Presentation>>> presentations_;
  std::weak_ptr<Reviewer> reviewer_;
};

}  // namespace parlor
