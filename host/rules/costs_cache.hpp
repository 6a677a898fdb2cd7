#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "model/advice.hpp"
#include "model/position.hpp"
#include "platform/files.hpp"

namespace parlor {

/// Keeps the first measure of what one plugin's games cost. A second measure could round the other way, and a
/// seeded search would then choose another move. Any threads may call it at once.
class CostsCache {
 public:
  /// With an empty `folder`, measures are kept only in memory.
  CostsCache(Path folder, std::size_t pluginHash) : folder_(std::move(folder)), pluginHash_(pluginHash) {}

  /// The costs of this position's game and options. It calls `measure` if they are not known.
  Costs costsOf(const Position& position, const std::function<Costs()>& measure);

 private:
  std::optional<Costs> read(const std::string& name) const;
  void write(const std::string& name, const Costs& costs) const;

  const Path folder_;
  const std::size_t pluginHash_;
  std::mutex mutex_;
  std::map<std::string, Costs> known_;
};

}  // namespace parlor
