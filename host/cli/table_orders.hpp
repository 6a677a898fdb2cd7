#pragma once

#include "table/table.hpp"

namespace parlor::cli {

/// Carries out a line that was typed to `parlor host`, and returns what to print. Throws an Error that is fit to show.
std::string obeyHost(std::string_view line, Table& table, Session& session);

}  // namespace parlor::cli
