// The coach's findings, in words. `names` are the players', and `you` is the reader's seat, if they have one.
#pragma once

#include <string>
#include <vector>

#include "model/review.hpp"

namespace parlor {

/// "Blunder", "Best", "Forced"; nothing for a move that is not judged yet.
std::string titleOf(const Judgement& move);

/// "You played a2, a blunder. b2 was better."
std::string verdictText(const Judgement& move, const std::vector<std::string>& names, Player you);

/// What it cost, and whether that is proven: "It turns a draw into a loss. This is proven."
std::string costText(const Judgement& move);

/// "1 blunder, 2 inaccuracies", or "no slips".
std::string slipsText(const Review& review, Player seat);

/// "Your own play cost 35%. Luck gave 12%."
std::string skillAndLuckText(const Review& review, Player seat, const std::vector<std::string>& names, Player you);

}  // namespace parlor
