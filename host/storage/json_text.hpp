#pragma once

#include <string>

namespace parlor {

/// Mends what the parser would refuse in UTF-8 text that someone has edited or pasted from a chat. It drops a code
/// fence and commas before a closing bracket, and makes quotes and spaces plain. Lines stay where they are, so that an
/// error still gives the right place.
std::string tidiedJson(std::string text);

}  // namespace parlor
