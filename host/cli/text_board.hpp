#pragma once

#include <string>
#include <vector>

#include "model/position.hpp"

namespace parlor::cli {

/// A dressed view as lines of text: a picture if its cells are unit squares in rows, or else a list.
std::string textBoard(const View& view);

/// The rows of the view's tables, from the top. A value that is only offered is in brackets.
std::vector<std::vector<std::string>> tableOf(const View& view);

}  // namespace parlor::cli
