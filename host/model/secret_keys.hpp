// Secrets that must stand up to someone who tries to guess them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace parlor {

/// So many random bits, as text that fits in a link.
std::string freshSecret(std::size_t bits);

/// It takes as long however much of the two agrees.
bool isSameSecret(std::string_view first, std::string_view second);

/// A seed for one chance event alone. Without the key, no number of them tells anything of another.
std::uint64_t keyedSeed(std::string_view key, std::uint64_t event);

std::string base64Of(std::string_view bytes);

inline constexpr std::size_t bitsInALink = 128;
inline constexpr std::size_t bitsInAChanceKey = 256;

}  // namespace parlor
