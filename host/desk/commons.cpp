#include "desk/commons.hpp"

#include "present/sound_cues.hpp"

namespace parlor {

std::shared_ptr<const Presentation> Commons::presentationOf(const Match& match, const Outlook& outlook,
                                                            const Presentation* before) {
  forgetUnlessAbout(match);
  for (const auto& [known, presentation] : presentations_)
    if (known == outlook) return presentation;
  auto fresh = std::make_shared<Presentation>(present(match, outlook));
  if (before != nullptr) fresh->sounds = soundsOfMove(*before, *fresh);
  return presentations_.emplace_back(outlook, std::move(fresh)).second;
}

std::shared_ptr<Reviewer> Commons::reviewerOf(const Match& match, int threads, Background& background) {
  forgetUnlessAbout(match);
  std::shared_ptr<Reviewer> reviewer = reviewer_.lock();
  if (!reviewer) reviewer_ = reviewer = std::make_shared<Reviewer>(match.rules(), match.state(), threads, background);
  return reviewer;
}

void Commons::forgetUnlessAbout(const Match& match) {
  const Seating& seating = match.state().setup.seating;
  if (moment_ == match.moment() && seating_ == seating) return;
  if (std::exchange(moment_, match.moment()) != moment_) reviewer_.reset();
  seating_ = seating;
  presentations_.clear();
}

}  // namespace parlor
