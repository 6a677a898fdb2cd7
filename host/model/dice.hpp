// All the chance in a match follows from its seed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace parlor {

std::uint64_t freshSeed();

/// Which outcome the match's `event`th chance event has, counted from 0. Each is exactly as likely as its
/// weight makes it. Saved games rely on this function, so its results must never change.
std::size_t drawOutcome(std::uint64_t seed, std::uint64_t event, std::span<const std::uint32_t> weights);

/// A seed for the computer's choice of the match's `move`th move, unrelated to the dice.
std::uint64_t searchSeed(std::uint64_t seed, std::uint64_t move);

}  // namespace parlor
