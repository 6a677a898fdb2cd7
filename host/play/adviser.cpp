#include "play/adviser.hpp"

#include "base/text.hpp"
#include "model/dice.hpp"

namespace parlor {

std::string whyNoAdvice(const GameDescriptor& game) {
  return game.advice ? "" : tr("{} has no best move, so hints and the solver have nothing to say about it", game.name);
}

Adviser::Adviser(Match& match, int threads, Background& background, std::function<void(const AdviceRequest&)> changed)
    : match_(match),
      threads_(threads),
      changed_(std::move(changed)),
      hintTask_(background),
      analysisTask_(background),
      subscription_(match.subscribe([this](const MatchEvent& event) {
        if (std::holds_alternative<PositionChanged>(event)) forget();
        if (std::holds_alternative<WaitChanged>(event)) analyseIfWanted();
      })) {}

void Adviser::setAnalysing(bool on) {
  analysing_ = on;
  analysisTask_.cancel();
  analysis_ = {};
  analyseIfWanted();
  changed_(analysis_);
}

void Adviser::forget() {
  hintTask_.cancel();
  analysisTask_.cancel();
  hint_ = analysis_ = {};
}

void Adviser::analyseIfWanted() {
  const bool machineThinks = match_.awaited() != nullptr && !match_.awaited()->isLocalHuman();
  if (analysing_ && match_.allowsAdvice() && mayAdvise() && !analysis_.wasMade() && !machineThinks &&
      !match_.isBusy() && !match_.snapshot().isOver())
    ask(analysis_, analysisTask_, Goal::rateMoves);
}

void Adviser::ask(AdviceRequest& request, Task& task, Goal goal) {
  const auto report = [this, &request](AdviceRequest news) {
    request = std::move(news);
    changed_(request);
  };
  if (!match_.game().advice) return report({.problem = whyNoAdvice(match_.game())});
  if (!match_.allowsAdvice())
    return report({.problem = tr("Hints are off at this table, unless the host allows them")});
  if (!mayAdvise()) return report({.problem = tr("A hint would give away another player's secrets")});
  const Search search{.goal = goal, .threads = threads_, .seed = freshSeed()};
  task.start([rules = match_.rules(), position = match_.state().position(),
              search](const Progress& progress) { return rules.think(position, search, progress); },
             [this, report](Advice advice) {
               if (advice.verdicts.size() > 1) match_.markAssisted();
               report({.advice = std::move(advice)});
             },
             [report](const Error& error) { report({.problem = error.what()}); },
             [report](double done) { report({.progress = done}); });
  report({.progress = 0});
}

}  // namespace parlor
