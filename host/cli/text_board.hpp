#pragma once

#include <string>

#include "model/position.hpp"

namespace parlor::cli {

/// A dressed view as lines of text: a picture if its cells are unit squares in rows, or else a list.
std::string textBoard(const View& view);

}  // namespace parlor::cli
