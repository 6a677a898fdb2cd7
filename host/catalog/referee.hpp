#pragma once

#include <memory>

#include "catalog/plugin.hpp"

namespace parlor {

/// One game's rules, as the host asks about them. Every answer has been checked, and a Fault names the
/// game. Calls block, and any threads may make them at once. Copies share one plugin.
class Referee {
 public:
  Referee(std::shared_ptr<Plugin> plugin, GameInfo game) : plugin_(std::move(plugin)), game_(std::move(game)) {}

  /// Loads `file`, and picks the game with this id, or its first if `id` is empty.
  static Referee open(const Path& file, const std::string& id, const RunnerPolicy& policy,
                      const Attention& attention = {});

  const GameInfo& game() const { return game_; }
  const Plugin& plugin() const { return *plugin_; }

  /// With a seed, chance outcomes that the moves leave out are drawn.
  Snapshot replay(const Position& position, std::optional<std::uint64_t> seed, const Attention& attention = {}) const;
  View preview(const Position& position, const std::string& move, const Attention& attention = {}) const;
  View sample(const Attention& attention = {}) const;
  Advice think(const Position& position, const Search& search, const Attention& attention = {}) const;
  std::vector<std::uint64_t> perft(const Position& position, int depth, const Attention& attention = {}) const;
  Totals simulate(const Position& position, const Tournament& tournament, const Attention& attention = {}) const;

  /// A finding for each promise. A crash or a hang is a finding too, with the way to it.
  std::vector<inspect::Finding> check(std::uint64_t seed, const std::stop_token& stop = {}) const;

 private:
  template <class Request>
  typename Request::Reply ask(const Request& request, const Attention& attention) const;

  std::shared_ptr<Plugin> plugin_;
  GameInfo game_;
};

}  // namespace parlor
