#pragma once

#include <memory>

#include "base/task.hpp"
#include "play/coach.hpp"

namespace parlor {

/// Has a Coach work through a match in the background, so that its review fills in move by move.
class Reviewer {
 public:
  /// It starts at once. `changed` is called after each move, and when it stops.
  Reviewer(RulesClient rules, MatchState match, int threads, Background& background, std::function<void()> changed);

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
  void fail(const Error& error);

  RulesClient rules_;
  MatchState match_;
  int threads_;
  std::function<void()> changed_;
  std::shared_ptr<const Coach> coach_;
  Review review_;
  std::size_t judged_ = 0;
  std::string problem_;
  Task task_;
};

}  // namespace parlor
