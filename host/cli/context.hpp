// What every command starts from.
#pragma once

#include <memory>

#include "catalog/catalog.hpp"
#include "cli/arguments.hpp"
#include "core/places.hpp"
#include "play/opening.hpp"

namespace parlor::cli {

class Context {
 public:
  Context(Arguments given, std::stop_token token);

  const Arguments arguments;
  const std::stop_token stop;
  const Places places = Places::ofThisProcess();

  Catalog& catalog() { return *catalog_; }
  std::unique_ptr<Catalog> takeCatalog() { return std::move(catalog_); }

  /// Whether the command's subject names a file, and not a game's id.
  bool subjectIsFile();

  /// The match that GAME and the flags describe.
  Opening openMatch();

  /// Whether they describe a particular match, and not just a game.
  bool describesMatch();

 private:
  std::unique_ptr<Catalog> catalog_;
};

}  // namespace parlor::cli
