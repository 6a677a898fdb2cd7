// People's names, as they are kept and compared at a table.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// `typed` with its accents composed and its spaces plain. Throws an Error if it is empty or too long.
std::string personName(std::string_view typed);

/// Whether two names would be taken for the same: they differ at most in letter case, or in how they are encoded.
bool looksAlike(std::string_view first, std::string_view second);

}  // namespace parlor
