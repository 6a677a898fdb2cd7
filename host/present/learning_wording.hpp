// A course of learning, in words.
#pragma once

#include "play/teacher.hpp"

namespace parlor {

/// "40 s", "3 min 20 s", "2 h 5 min".
std::string durationText(double seconds);

/// "Played 12,000 games against itself in 40 s."
std::string effortText(std::uint64_t games, double seconds);

/// What came of the trial, and what follows from that.
std::string trialText(const TrialResult& trial);

}  // namespace parlor
