#pragma once

#include <string>

namespace parlor {

/// Why the library at `path` has just failed to load, in plain words. Boost's error codes mislead, so this reads
/// the loader's own message.
std::string whyLoadingFailed(const std::string& path, bool confined);

}  // namespace parlor
