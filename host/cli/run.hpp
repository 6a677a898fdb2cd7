#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/window_start.hpp"

namespace parlor::cli {

/// Does what the command line says, and returns the exit status. For `play`, it calls `openWindow`.
int run(std::vector<std::string> words, const std::function<void(WindowStart)>& openWindow);

}  // namespace parlor::cli
