// Putting a plugin into the plugins folder, and taking it out.
#pragma once

#include "library/plugin_check.hpp"

namespace parlor {

struct Installed {
  Path file;
  std::vector<GameDescriptor> games;
  std::string remarks;  ///< Games that were left out, and checks that there was no time for.
};

/// Checks `file` and copies it into `folder`. It replaces an older version of itself there, whatever that
/// one is called, but never a plugin with other games. Throws an Error that names the first failed check.
Installed installPlugin(const Path& file, const Path& folder, const RunnerPolicy& policy,
                        const Progress& progress = {});

/// Moves `file` to `removed`, beside its folder, since it may be someone's only copy. Returns where it now is.
Path removePlugin(const Path& file);

}  // namespace parlor
