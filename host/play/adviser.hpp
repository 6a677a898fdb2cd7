#pragma once

#include <optional>

#include "play/match.hpp"

namespace parlor {

/// Throws an Error that says so if hints and the solver have nothing meaningful to say about `game`.
void requireAdvice(const GameInfo& game);

/// Finds hints and analysis for the position that a match is in, and forgets them when it moves on.
class Adviser final : private MatchObserver {
 public:
  /// `changed` is called when there is news.
  Adviser(Match& match, int threads, const Dispatcher& dispatcher, std::function<void()> changed);
  Adviser(const Adviser&) = delete;
  Adviser& operator=(const Adviser&) = delete;
  ~Adviser();

  void requestHint();
  /// While it is on, every position in which no machine is thinking gets analysed.
  void setAnalysing(bool on);

  const std::optional<Advice>& hint() const { return hint_.advice; }
  const std::optional<Advice>& analysis() const { return analysis_.advice; }

  /// What there is to say now, for the status bar; perhaps nothing.
  std::string remark() const;

 private:
  struct Enquiry {
    Task task;
    std::optional<Advice> advice{};
    std::string remark{};

    void clear();
  };

  void positionChanged(Change change) override;
  void turnChanged() override;
  void ask(Enquiry& enquiry, Goal goal);
  std::string remarkOn(const Advice& advice, Goal goal) const;

  Match& match_;
  int threads_;
  std::function<void()> changed_;
  bool analysing_ = false;
  Enquiry hint_;
  Enquiry analysis_;
};

}  // namespace parlor
