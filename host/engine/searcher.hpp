// What all searchers have in common.
#pragma once

#include <vector>

#include "engine/budget.hpp"
#include "engine/ending.hpp"
#include "engine/memory.hpp"
#include "engine/survey.hpp"
#include "model/advice.hpp"

namespace parlor::engine {

/// What is known of the game, as opposed to the position. Searchers are picked by these, never by a game's name.
struct Traits {
  Costs costs;
  bool hasOracle = false;
  bool hasChance = false;  ///< Set once a search has met it.
  bool hasHeuristic = false;
  bool isAboutOutcome = true;  ///< Only winning counts, not places or a score, so a proof settles a move.
  Survey survey{};
};

/// What the searchers are asked about one position, and their answer so far.
struct Inquiry {
  const State& root;
  const Search& search;
  Traits traits;
  std::vector<inspect::NamedMove> moves;
  Allowance allowance;
  std::size_t mostBytes;  ///< For each searcher's positions or tree.
  Memory& memory;
  Advice advice{};  ///< It has a verdict for each of `moves`.

  /// The place among `moves` of the search's focus, if it has one.
  std::optional<std::size_t> focus() const {
    const auto found =
        search.focus ? std::ranges::find(moves, search.focus->move, &inspect::NamedMove::name) : moves.end();
    return found == moves.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - moves.begin()));
  }

  /// Whether the verdicts already tell all that the search asks for.
  bool isSettled() const;
};

/// A way to narrow an inquiry's verdicts. It does what it can within the budget.
using Searcher = void (*)(Inquiry& inquiry, Budget& budget);

/// Whether `verdicts` tell all that `goal` asks for.
inline bool areSettled(const std::vector<Verdict>& verdicts, Goal goal) {
  const bool canWin = std::ranges::count(verdicts, Outcome::win, &Verdict::atLeast) > 0;
  return (goal == Goal::chooseMove && canWin) || std::ranges::all_of(verdicts, &Verdict::proven);
}

inline bool Inquiry::isSettled() const {
  const std::optional<std::size_t> place = focus();
  if (place && advice.verdicts[*place].proven() && areSettled(advice.verdicts, Goal::chooseMove)) return true;
  return !advice.winProbabilities.empty() || areSettled(advice.verdicts, search.goal);
}

}  // namespace parlor::engine
