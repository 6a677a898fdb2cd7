// Where the tests find what was built, and real runners for it.
#pragma once

#include <string>
#include <vector>

#include "catalog/referee.hpp"
#include "core/places.hpp"
#include "core/text.hpp"
#include "play/opening.hpp"

namespace parlor::test {

inline Path prefix() { return Places::ofThisProcess().prefix; }
inline Path parlorProgram() { return prefix() / "bin/parlor"; }
inline Path sourceFolder() { return PARLOR_SOURCE_DIR; }
inline Path fixture(const std::string& name) { return prefix() / "lib/fixtures" / (name + ".so"); }
inline RunnerPolicy runners(int attempts = 1) { return {Places::ofThisProcess().runner(), true, attempts}; }

/// Every game that comes with Parlor.
inline const std::vector<std::string> allGames{"craps",         "casino-craps", "tictactoe", "chomp",
                                               "four-in-a-row", "breakthrough", "nim"};

/// The plugin of a bundled game, an example or a fixture.
inline Path pluginOf(const std::string& id) {
  for (const char* folder : {"lib/parlor/plugins", "lib/parlor/examples"}) {
    Path file = prefix() / folder / ((id == "casino-craps" ? "craps" : id) + ".so");
    if (std::filesystem::exists(file)) return file;
  }
  return fixture(std::filesystem::exists(fixture(id)) ? id : "oddities");
}

inline Referee referee(const std::string& id) { return Referee::open(pluginOf(id), id, runners()); }

inline Opening position(const Referee& referee, const std::string& moves = {}, const Settings& options = {}) {
  return openMatch(referee, {.game = referee.game().id, .setup = {options}, .moves = splitList(moves)});
}

inline Opening position(const std::string& id, const std::string& moves = {}, const Settings& options = {}) {
  return position(referee(id), moves, options);
}

inline Advice think(const Opening& at, const Search& search) { return at.referee.think(at.position, search); }

inline Totals simulate(const Opening& at, const Tournament& tournament) {
  return at.referee.simulate(at.position, tournament);
}

inline Settings size(int rows, int columns) {
  return {{"rows", std::to_string(rows)}, {"columns", std::to_string(columns)}};
}

inline Settings size(int rows, int columns, int line) {
  Settings settings = size(rows, columns);
  settings["line"] = std::to_string(line);
  return settings;
}

/// The rows of a table of reference data; none if it is absent. PARLOR_REFERENCE_DATA names its folder.
std::vector<std::vector<std::string>> referenceTable(const std::string& name, char separator);

}  // namespace parlor::test
