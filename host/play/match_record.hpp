#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/level.hpp"
#include "core/options.hpp"

namespace parlor {

/// What the options dialog sets.
struct Setup {
  Settings options;
  std::array<Controller, 2> players{human, Level::medium};  ///< In order of play.
  bool swapped = false;                                     ///< Each player has the other's name and pieces.

  bool operator==(const Setup&) const = default;
};

/// All there is to a match. Every other state is replayed from it.
struct MatchRecord {
  std::string game;
  Setup setup{};
  std::optional<std::uint64_t> seed{};
  std::vector<std::string> moves{};   ///< Chance outcomes included.
  std::vector<std::string> undone{};  ///< The moves that follow, for Redo.
  std::string id{};
  std::string gameVersion{};
  bool assisted = false;

  std::vector<std::string> wholeLine() const {
    std::vector<std::string> line = moves;
    line.insert(line.end(), undone.begin(), undone.end());
    return line;
  }

  bool operator==(const MatchRecord&) const = default;
};

}  // namespace parlor
