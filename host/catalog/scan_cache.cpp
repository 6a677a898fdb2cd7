#include "catalog/scan_cache.hpp"

#include <sys/stat.h>

#include "protocol/serialization.hpp"

namespace parlor {
namespace {

using Entry = std::tuple<std::string, FileStamp, std::vector<GameInfo>, std::string, std::string>;
using Cache = std::tuple<std::string, std::vector<Entry>>;

// Another version may judge the same file differently.
constexpr const char* writtenBy = "Parlor " PARLOR_VERSION;

}  // namespace

FileStamp stampOf(const Path& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec, status.st_ctim.tv_sec,
          status.st_ctim.tv_nsec};
}

Probes readScanCache(const Path& file) {
  try {
    const std::string bytes = readFile(file, 64);
    const auto [version, entries] = protocol::Reader(bytes).readWhole<Cache>();
    Probes probes;
    if (version != writtenBy) return probes;
    for (const auto& [path, stamp, games, problem, output] : entries) {
      for (const GameInfo& game : games) inspect::validate(game);
      probes[path] = {stamp, games, problem, output, true};
    }
    return probes;
  } catch (const std::runtime_error&) {
    return {};
  }
}

void writeScanCache(const Path& file, const Probes& probes) {
  std::vector<Entry> entries;
  for (const auto& [path, probe] : probes)
    if (probe.lasting && probe.stamp == stampOf(path))
      entries.emplace_back(path, probe.stamp, probe.games, probe.problem, probe.output);
  protocol::Writer writer;
  writer.write(Cache{writtenBy, std::move(entries)});
  try {
    std::filesystem::create_directories(file.parent_path());
    writeAtomically(file, writer.bytes);
  } catch (const std::runtime_error&) {
    return;
  }
}

}  // namespace parlor
