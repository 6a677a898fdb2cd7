#pragma once

#include "app/autosave.hpp"
#include "base/worker.hpp"

namespace parlor {

struct Saved {
  Path file;
};

/// Nothing was written: the file exists, and is not the match's own as the match last saw it.
struct WouldReplace {
  Path file;
};

using SaveOutcome = std::variant<Saved, WouldReplace, Error>;

/// Writes matches to saved games, in the background. Unless it is told to, it replaces no file but a match's own.
class Saver {
 public:
  enum class Replace { ownFileOnly, anyFile };

  explicit Saver(Background& background) : background_(background) {}

  /// The file then becomes the match's own.
  void save(const Autosave::Tracked& match, const Path& file, Replace replace, std::function<void(SaveOutcome)> done);

 private:
  Background& background_;
  Interest alive_;
  Worker worker_;
};

}  // namespace parlor
