#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <parlor/game_info.hpp>
#include <string>
#include <vector>

#include "core/files.hpp"

namespace parlor {

/// Changes whenever a file does.
using FileStamp = std::array<std::int64_t, 5>;
FileStamp stampOf(const Path& file);

/// What loading a file showed.
struct Probe {
  FileStamp stamp{};
  std::vector<GameInfo> games;
  std::string problem;
  std::string output;
  bool lasting = false;  ///< Worth keeping between runs: a missing library, say, may be there next time.
};

using Probes = std::map<Path, Probe>;

/// The cache only saves time, so one that cannot be read is empty and one that cannot be written is skipped.
Probes readScanCache(const Path& file);
void writeScanCache(const Path& file, const Probes& probes);

}  // namespace parlor
