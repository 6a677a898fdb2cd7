#include "play/adviser.hpp"

#include <cmath>

#include "core/dice.hpp"
#include "core/text.hpp"

namespace parlor {

void requireAdvice(const GameInfo& game) {
  if (!game.advice)
    throw Error(tr("{} has no best move, so hints and the solver have nothing to say about it", game.name));
}

void Adviser::Enquiry::clear() {
  task.cancel();
  advice.reset();
  remark.clear();
}

Adviser::Adviser(Match& match, int threads, const Dispatcher& dispatcher, std::function<void()> changed)
    : match_(match),
      threads_(threads),
      changed_(std::move(changed)),
      hint_{Task(dispatcher)},
      analysis_{Task(dispatcher)} {
  match_.addObserver(*this);
}

Adviser::~Adviser() { match_.removeObserver(*this); }

void Adviser::requestHint() { ask(hint_, Goal::chooseMove); }

void Adviser::setAnalysing(bool on) {
  analysing_ = on;
  analysis_.clear();
  turnChanged();
  changed_();
}

std::string Adviser::remark() const { return hint_.remark.empty() ? analysis_.remark : hint_.remark; }

void Adviser::positionChanged(Change /*change*/) {
  hint_.clear();
  analysis_.clear();
}

void Adviser::turnChanged() {
  const bool machineThinks = match_.awaited() != nullptr && !match_.awaited()->isLocalHuman();
  if (analysing_ && analysis_.remark.empty() && !machineThinks && !match_.isBusy() && !match_.snapshot().result)
    ask(analysis_, Goal::rateMoves);
}

void Adviser::ask(Enquiry& enquiry, Goal goal) {
  const auto say = [this, &enquiry](std::string remark) {
    enquiry.remark = std::move(remark);
    changed_();
  };
  const std::string working = goal == Goal::chooseMove ? tr("Looking for a hint…") : tr("Analysing…");
  enquiry.task.start(
      [referee = match_.referee(), position = match_.position(),
       search = Search{.goal = goal, .threads = threads_, .seed = freshSeed()}](const Attention& attention) {
        requireAdvice(referee.game());
        return referee.think(position, search, attention);
      },
      [this, &enquiry, goal](Advice advice) {
        enquiry.remark = remarkOn(advice, goal);
        if (advice.verdicts.size() > 1) match_.markAssisted();
        enquiry.advice = std::move(advice);
        changed_();
      },
      [say](const Trouble& trouble) { say(trouble.text); },
      [say, working](double done) { say(fmt::format("{} {}%", working, std::lround(done * 100))); });
  say(working);
}

std::string Adviser::remarkOn(const Advice& advice, Goal goal) const {
  if (goal == Goal::chooseMove) return tr("Hint: {}, {}", advice.move, reasonFor(advice));
  if (advice.winProbability && advice.verdicts.size() == 1)
    return tr("Chance of winning: {:.1f}%", advice.chosen().score * 100);
  const Snapshot& snapshot = match_.snapshot();
  const std::string& mover = match_.players().at(static_cast<std::size_t>(snapshot.toMove))->name();
  std::string remark = match_.players().size() == 1 ? tr("Best: {}, {}", advice.move, reasonFor(advice))
                                                    : tr("Best for {}: {}, {}", mover, advice.move, reasonFor(advice));
  // The board has no place to rate a move that a button makes.
  for (const Verdict& verdict : advice.verdicts)
    if (const Button* button = snapshot.buttonFor(verdict.move); button != nullptr && verdict.move != advice.move)
      remark += fmt::format("; {}, {}", oneLine(button->label), describe(verdict, advice));
  return remark;
}

}  // namespace parlor
