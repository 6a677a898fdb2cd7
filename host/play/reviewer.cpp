#include "play/reviewer.hpp"

namespace parlor {

Reviewer::Reviewer(RulesClient rules, MatchState match, int threads, Background& background)
    : rules_(std::move(rules)),
      match_(std::move(match)),
      threads_(threads),
      review_(match_.timeline.line, match_.setup.seating.size(), rules_.game().hasSecrets),
      task_(background) {
  goOn();
}

void Reviewer::stop() {
  task_.cancel();
  events_.publish({});
}

void Reviewer::goOn() {
  problem_.clear();
  judgeNext();
  events_.publish({});
}

void Reviewer::judgeNext() {
  const auto failed = [this](const Error& error) { fail(error); };
  if (!coach_) {
    const Search search{.threads = threads_, .seed = match_.seed.value_or(0)};
    return task_.start(
        [rules = rules_, match = match_, search](const Progress& progress) {
          return std::make_shared<const Coach>(rules, match, search, progress);
        },
        [this](std::shared_ptr<const Coach> coach) {
          coach_ = std::move(coach);
          review_ = coach_->blankReview();
          goOn();
        },
        failed);
  }
  if (isComplete()) return;
  const std::size_t index = coach_->indexAfter(judged_);
  task_.start([coach = coach_, turn = review_.turns[index], next = turnAfter(review_, index)](
                  const Progress& progress) { return coach->judge(turn, next, progress); },
              [this, index](Judgement judgement) {
                review_.turns[index] = std::move(judgement);
                ++judged_;
                goOn();
              },
              failed);
}

void Reviewer::fail(const Error& error) {
  problem_ = error.what();
  events_.publish({});
}

}  // namespace parlor
