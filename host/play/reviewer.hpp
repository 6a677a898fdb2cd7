#pragma once

#include <memory>

#include "base/events.hpp"
#include "base/task.hpp"
#include "play/coach.hpp"

namespace parlor {

/// Has a Coach work through a match in the background, so that its review fills in turn by turn.
class Reviewer {
 public:
  struct Changed {};

  /// It starts at once.
  Reviewer(RulesClient rules, MatchState match, int threads, Background& background);

  /// Listeners hear after each turn, and when it stops or goes on.
  [[nodiscard]] Subscription subscribe(Events<Changed>::Listener listener) {
    return events_.subscribe(std::move(listener));
  }

  const MatchState& match() const { return match_; }
  const Review& review() const { return review_; }
  std::size_t judged() const { return judged_; }
  bool isRunning() const { return task_.isRunning(); }
  bool isComplete() const { return coach_ && judged_ == review_.turns.size(); }
  /// Null until it has got ready, which it has once any turn is judged.
  std::shared_ptr<const Coach> coach() const { return coach_; }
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
