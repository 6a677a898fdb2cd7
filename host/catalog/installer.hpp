// Checking a plugin, and copying it into the plugins folder.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "catalog/plugin.hpp"

namespace parlor {

struct CheckResult {
  std::string name;
  bool ok = true;
  std::string detail;  ///< What is wrong, and a command that shows it.
};

struct CheckReport {
  std::vector<GameInfo> games;
  std::vector<CheckResult> checks;  ///< One for each promise, over all of the plugin's games.
  std::string output;               ///< What the plugin printed.
  std::string bytes;                ///< The very bytes that were checked.

  bool ok() const { return std::ranges::all_of(checks, &CheckResult::ok); }
};

CheckReport checkPlugin(const Path& file, const RunnerPolicy& policy, std::uint64_t seed,
                        const std::stop_token& stop = {});

struct Installed {
  Path file;
  std::vector<GameInfo> games;
};

/// Checks `file` and copies it into `folder`. It replaces an older version of itself there, whatever that
/// one is called, but never a plugin with other games. Throws an Error that names the first failed check.
Installed installPlugin(const Path& file, const Path& folder, const RunnerPolicy& policy,
                        const std::stop_token& stop = {});

}  // namespace parlor
