#pragma once

#include <string_view>

namespace parlor {

/// Throws an Error that says in plain words what `file` is, unless it is a whole shared library for this
/// machine. The loader's own messages mislead, and a file that is cut short would crash it.
void requireSharedLibrary(std::string_view file);

}  // namespace parlor
