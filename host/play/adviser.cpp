#include "play/adviser.hpp"

#include "base/text.hpp"
#include "model/dice.hpp"

namespace parlor {

std::string whyNoAdvice(const GameDescriptor& game) {
  return game.advice ? "" : tr("{} has no best move, so hints and the solver have nothing to say about it", game.name);
}

void Adviser::ask(Position position) {
  const Search search{
      .goal = goal_, .threads = threads_, .seed = freshSeed(), .finishesTurn = goal_ == Goal::chooseMove};
  search_.start([rules = rules_, position = std::move(position),
                 search](const Progress& progress) { return rules.think(position, search, progress); },
                [this](Advice advice) { report({.advice = std::move(advice)}); },
                [this](const Error& error) { report({.problem = error.what()}); },
                [this](double done) { report({.progress = done}); });
  report({.progress = 0});
}

void Adviser::decline(std::string problem) {
  search_.cancel();
  report({.problem = std::move(problem)});
}

void Adviser::forget() {
  search_.cancel();
  request_ = {};
}

void Adviser::report(AdviceRequest news) {
  request_ = std::move(news);
  changed_();
}

}  // namespace parlor
