#pragma once

#include "support/testing.hpp"

namespace parlor::test {

/// The fixtures that fail once b1 is played, and what the user must be told of each.
inline const std::vector<Case> faultsInPlay{
    {"crash-in-move", "crashed: it used memory"},
    {"throw-in-move", "tipped over"},
    {"exit-in-move", "exited with status 0"},
    {"abort-in-move", "aborted"},
    {"loop-in-move", "no sign of life for 1 s"},
    {"overflow-in-move", "overflowed its stack"},
    {"hog-in-move", "ran out of memory"},
    {"flood-in-move", "stopped responding"},
    {"garbage-in-move", "garbage"},
    {"huge-frame-in-move", "garbage"},
    {"hang-up-in-move", "closed its connection"},
    {"crash-in-moves", "crashed"},
    {"many-moves-in-moves", "limit of 4,096 legal moves"},
    {"throw-in-over", "threw an exception"},
    {"crash-in-view", "crashed"},
    {"duplicate-in-view", "duplicate piece \"b1\""},
    {"nan-in-view", "NaN"},
    {"bad-text-in-view", "not valid UTF-8"},
    {"stray-in-view", "\"z9\""},
    {"crowd-in-view", "limit of 4096 cells"},
    {"mob-in-view", "limit of 8192 pieces"},
    {"big-svg-in-view", "bytes in an SVG"},
};

}  // namespace parlor::test
