#pragma once

#include <string>

#include "platform/files.hpp"

namespace parlor::cli {

/// Copies the template into `folder`, which must be new or empty, and names the game after that.
/// Returns the game's id.
std::string writeProject(const Path& source, const Path& folder);

}  // namespace parlor::cli
