#include "engine/endings.hpp"

#include "engine/payoff.hpp"

namespace parlor::engine {

void findEndings(Inquiry& inquiry, Budget& budget) {
  State next = inquiry.root;
  for (std::size_t index = 0; index < inquiry.moves.size(); ++index) {
    next = inquiry.root;
    next.makeMove(inquiry.moves[index].move);
    const std::optional<Ending> ending = endingOf(next);
    Verdict& verdict = inquiry.advice.verdicts[index];
    if (ending && inquiry.traits.isAboutOutcome) {
      verdict.prove(ending->outcomeOf(inquiry.root.toMove()));
      verdict.movesToWin = verdict.atLeast == Outcome::win ? 1 : 0;
      verdict.endsGame = true;
    } else if (ending && givesUp(inquiry.root, next)) {
      inquiry.isPromising[index] = false;
    }
    if (!budget.spend(inquiry.traits.costs.tryMoveNanos)) return;
  }
}

}  // namespace parlor::engine
