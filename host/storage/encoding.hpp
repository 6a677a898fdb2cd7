#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// A text file as an editor saved it (UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order
/// mark), in plain UTF-8. It must begin with an ASCII character. Throws an Error if it is no text.
std::string toUtf8(std::string_view bytes);

}  // namespace parlor
