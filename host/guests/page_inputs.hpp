// Turns what a page says into the calls of its Desk. Nothing that it says is trusted.
#pragma once

#include "desk/desk.hpp"
#include "guests/page_json.hpp"

namespace parlor::guests {

/// `seen` is the moment that the message's `turn` stands for. A message of an unknown type does nothing, and a
/// malformed one throws a Json::exception.
void feed(Desk& desk, const Json& message, Moment seen);

}  // namespace parlor::guests
