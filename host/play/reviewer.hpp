#pragma once

#include <memory>

#include "base/events.hpp"
#include "base/task.hpp"
#include "play/coach.hpp"

namespace parlor {

/// Has a Coach work through a match in the background, so that its review fills in move by move.
class Reviewer {
 public:
  struct Changed {};

  /// It starts at once.
  Reviewer(RulesClient rules, MatchState match, int threads, Background& background);

  /// Listeners hear after each move, and when it stops or goes on.
  [[nodiscard]] Subscription subscribe(Events<Changed>::Listener listener) {
    return events_.subscribe(std::move(listener));
  }

  const MatchState& match() const { return match_; }
  const Review& review() const { return review_; }
  std::size_t judged() const { return judged_; }
  bool isRunning() const { return task_.isRunning(); }
  bool isComplete() const { return coach_ && judged_ == review_.moves.size(); }
  /// Why it has stopped short, unless it was told to.
  const std::string& problem() const { return problem_; }

  void stop();
  void goOn();

 private:
  void judgeNext();
  void fail(const Error& error);

  RulesClient rules_;
  MatchState match_;
  int threads_;
  Events<Changed> events_;
  std::shared_ptr<const Coach> coach_;
  Review review_;
  std::size_t judged_ = 0;
  std::string problem_;
  Task task_;
};

}  // namespace parlor
