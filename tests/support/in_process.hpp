// Real plugins in the test's own process, where the sanitizers see the code that calls them.
#pragma once

#include <dlfcn.h>

#include "support/testing.hpp"

namespace parlor::test {

inline const inspect::Library& libraryOf(const std::string& id) {
  static std::map<Path, inspect::Library> libraries;
  const Path file = pluginOf(id);
  if (!libraries.contains(file)) {
    auto* entry = reinterpret_cast<decltype(&parlor_entry)>(::dlsym(::dlopen(file.c_str(), RTLD_NOW), "parlor_entry"));
    libraries[file] = inspect::readLibrary(entry(nullptr));
  }
  return libraries[file];
}

inline const inspect::Game& loadedHere(const std::string& id) {
  return *std::ranges::find(libraryOf(id).games, id, [](const inspect::Game& game) { return game.info.id; });
}

/// The start of a position's game, with its options.
inline inspect::State startOf(const Position& position) { return {loadedHere(position.game), position.options}; }

inline inspect::State after(inspect::State state, const std::string& moves) {
  for (const std::string& name : splitList(moves)) state.makeMove(state.findMove(name).value());
  return state;
}

}  // namespace parlor::test
