#pragma once

#include <optional>
#include <string>

#include "model/match_state.hpp"
#include "platform/files.hpp"

namespace parlor {

/// Which stored match an open one is.
struct Identity {
  std::string id;
  std::string origin{};                ///< The match that it counts as. If empty, the database knows.
  std::int64_t revision = 0;           ///< As this window last wrote or opened it; 0 if it has done neither.
  std::optional<MatchState> stored{};  ///< What that revision holds.
  bool assisted = false;               ///< Another window has had help with it.
};

/// A saved game that a match was opened from or saved to, as it then was.
struct OwnFile {
  Path path;
  FileStamp stamp;
  Line line{};
};

std::string freshMatchId();

}  // namespace parlor
