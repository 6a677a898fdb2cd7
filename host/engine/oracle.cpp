#include "engine/oracle.hpp"

namespace parlor::engine {

void consultOracle(Inquiry& inquiry, Budget& /*budget*/) {
  const Allowance& allowance = inquiry.allowance;
  const bool timeWasAskedFor = inquiry.search.seconds > 0 || inquiry.search.goal == Goal::solve;
  const double limit = timeWasAskedFor ? allowance.seconds * 0.9 : noTimeLimit;
  const auto ask = [&](const State& state) {
    const std::optional<Outcome> value = state.askOracle([&](double done) {
      allowance.progress.report(done);
      return !allowance.progress.stop.stop_requested() && allowance.stopwatch.seconds() < limit;
    });
    allowance.progress.checkIn(1);
    return value;
  };
  const Player mover = inquiry.root.toMove();
  if (!ask(inquiry.root)) return;
  for (std::size_t index = 0; index < inquiry.moves.size(); ++index) {
    State next = inquiry.root;
    next.makeMove(inquiry.moves[index].move);
    Verdict& verdict = inquiry.advice.verdicts[index];
    if (const std::optional<Ending> ending = endingOf(next))
      verdict.prove(ending->outcomeOf(mover));
    else if (const std::optional<Outcome> value = next.toMove() == chance ? std::nullopt : ask(next))
      verdict.prove(next.toMove() == mover ? *value : inspect::reversed(*value));
  }
}

}  // namespace parlor::engine
