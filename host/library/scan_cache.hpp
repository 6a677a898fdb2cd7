#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/game_descriptor.hpp"
#include "platform/files.hpp"

namespace parlor {

/// What loading a file showed.
struct Probe {
  FileStamp stamp{};
  std::vector<GameDescriptor> games{};
  std::string problem{};  ///< Why it has no games, or why some are left out.
  std::string output{};
  bool lasting = false;  ///< Worth keeping between runs: a missing library, say, may be there next time.
};

using Probes = std::map<Path, Probe>;

/// The cache only saves time, so one that cannot be read is empty and one that cannot be written is skipped.
Probes readScanCache(const Path& file);
void writeScanCache(const Path& file, const Probes& probes);

}  // namespace parlor
