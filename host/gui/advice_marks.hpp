// Where on the board hints and analysis go.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/advice.hpp"
#include "paint/scene.hpp"

namespace parlor::gui {

/// The cells to click for the move with this name; none if a button makes it.
std::vector<std::string> cellsOfMove(const Snapshot& snapshot, const std::string& move);

struct AnalysisMarks {
  std::vector<Rating> ratings;
  std::map<std::string, std::string> remarks;  ///< The same in words, by cell.
};

/// Rates each cell that could be clicked after `selection`, by the best move that goes through it.
AnalysisMarks marksOf(const Advice& analysis, const Snapshot& snapshot, const std::vector<std::string>& selection);

}  // namespace parlor::gui
