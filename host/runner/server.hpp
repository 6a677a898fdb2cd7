#pragma once

#include <parlor/inspect/game.hpp>
#include <vector>

namespace parlor::runner {

/// Answers the host's requests about `games` until it hangs up, and then ends the process. Views are served
/// on this thread, while each search runs on one of its own.
[[noreturn]] void serve(const std::vector<inspect::Game>& games);

}  // namespace parlor::runner
