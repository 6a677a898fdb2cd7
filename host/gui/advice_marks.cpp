#include "gui/advice_marks.hpp"

namespace parlor::gui {

std::vector<std::string> cellsOfMove(const Snapshot& snapshot, const std::string& move) {
  const Input* input = snapshot.inputFor(move);
  return input == nullptr ? std::vector<std::string>() : input->cells;
}

AnalysisMarks marksOf(const Advice& analysis, const Snapshot& snapshot, const std::vector<std::string>& selection) {
  std::map<std::string, const Verdict*> best;
  for (const Verdict& verdict : analysis.verdicts) {
    const std::vector<std::string> cells = cellsOfMove(snapshot, verdict.move);
    if (cells.size() <= selection.size() || !std::equal(selection.begin(), selection.end(), cells.begin())) continue;
    const Verdict*& held = best[cells[selection.size()]];
    // A cell is lost only if every move through it is, so of equal scores the more hopeful one counts.
    if (held == nullptr || std::pair(verdict.score, verdict.atMost) > std::pair(held->score, held->atMost))
      held = &verdict;
  }
  AnalysisMarks marks;
  for (const auto& [cell, verdict] : best) {
    const bool exactOdds = analysis.winProbability.has_value();
    const bool proven = verdict->proven() && !exactOdds;
    marks.remarks[cell] = describe(*verdict, analysis);
    if (proven || exactOdds || verdict->simulations > 0)
      marks.ratings.push_back(
          {cell, proven ? std::optional(verdict->atLeast) : std::nullopt, verdict->score, exactOdds});
  }
  return marks;
}

}  // namespace parlor::gui
