#pragma once

#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/terminal.hpp"

namespace parlor::cli {

using Json = nlohmann::ordered_json;

/// In ASCII, so that it is as safe on a terminal as in a pipe.
inline ExitStatus printJson(const Json& object) {
  printLine(object.dump(-1, ' ', true, Json::error_handler_t::replace));
  return done;
}

}  // namespace parlor::cli
