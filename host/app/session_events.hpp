// What a Session tells its listeners.
#pragma once

#include <string>
#include <variant>

namespace parlor {

/// Another match is open, or none. The old one lives until every listener has heard.
struct MatchReplaced {
  bool reloaded = false;        ///< It is the same match on its plugin's new code, which the user did not ask for.
  bool anotherFollows = false;  ///< None is open, but only until the next has loaded.
};

/// A match could not be opened as asked. Whatever match was open still is.
struct OpeningFailed {
  std::string problem;
};

/// Moves are not being stored. An empty text means that they are again.
struct StorageWarning {
  std::string text;
};

struct DatabaseReplaced {
  std::string notice;
};

using SessionEvent = std::variant<MatchReplaced, OpeningFailed, StorageWarning, DatabaseReplaced>;

}  // namespace parlor
