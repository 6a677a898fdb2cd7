#include "present/advice_marks.hpp"

namespace parlor {

std::map<std::string, Verdict> verdictsByCell(const Advice& analysis, const MoveComposer& composer,
                                              const Selection& selection) {
  std::map<std::string, Verdict> best;
  for (const Verdict& verdict : analysis.verdicts) {
    const Selection cells = composer.cellsFor(verdict.move);
    if (cells.size() <= selection.size() || composer.isPickable(cells[0]) ||
        !std::equal(selection.begin(), selection.end(), cells.begin()))
      continue;
    Verdict& held = best.try_emplace(cells[selection.size()], verdict).first->second;
    // A cell is lost only if every move through it is, so of equal scores the more hopeful one counts.
    if (std::pair(verdict.preference.value_or(verdict.score), verdict.atMost) >
        std::pair(held.preference.value_or(held.score), held.atMost))
      held = verdict;
  }
  return best;
}

std::map<std::string, Verdict> bestOf(std::map<std::string, Verdict> byCell, const Advice& analysis,
                                      const std::string& pointedAt) {
  std::map<std::string, Verdict> best;
  for (const Verdict& verdict : analysis.bestFirst()) {
    const auto cell = std::ranges::find(byCell, verdict.move, [](const auto& entry) { return entry.second.move; });
    if (cell != byCell.end() && best.size() < Advice::shownAtOnce) best.insert(byCell.extract(cell));
  }
  best.insert(byCell.extract(pointedAt));
  return best;
}

}  // namespace parlor
