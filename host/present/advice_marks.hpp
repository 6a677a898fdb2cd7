// Where on the board analysis goes.
#pragma once

#include <map>
#include <string>

#include "model/advice.hpp"
#include "play/move_composer.hpp"

namespace parlor {

/// For each cell that could be clicked after `selection`, the best move that goes through it.
std::map<std::string, Verdict> verdictsByCell(const Advice& analysis, const MoveComposer& composer,
                                              const Selection& selection);

/// The same for the best three cells only, and for the one that is pointed at.
std::map<std::string, Verdict> bestOf(std::map<std::string, Verdict> byCell, const Advice& analysis,
                                      const std::string& pointedAt);

}  // namespace parlor
