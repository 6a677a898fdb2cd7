// The subcommands. Each prints its answer and returns the exit status, or throws an Error.
#pragma once

#include "cli/context.hpp"

namespace parlor::cli {

// game_commands.cpp
ExitStatus show(Context& context);
ExitStatus perft(Context& context);
ExitStatus solve(Context& context);
ExitStatus hint(Context& context);
ExitStatus simulate(Context& context);

// review_command.cpp
ExitStatus review(Context& context);

// learn_command.cpp
ExitStatus learn(Context& context);

// host_command.cpp
ExitStatus host(Context& context);

// library_commands.cpp
ExitStatus list(Context& context);
ExitStatus check(Context& context);
ExitStatus install(Context& context);
ExitStatus newProject(Context& context);
ExitStatus stats(Context& context);

}  // namespace parlor::cli
