#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/position.hpp"
#include "play/match_record.hpp"
#include "storage/database.hpp"

namespace parlor {

/// One finished match, or one that was left unfinished.
struct HistoryEntry {
  std::string id;
  std::string game;
  std::int64_t milliseconds = 0;  ///< When it was last played, since 1970.
  std::size_t moves = 0;
  std::optional<Outcome> outcome;  ///< For the human, or for the first player if there is not exactly one.
  std::string opponent;            ///< A level, or one of the words below. Empty if it is unfinished.
  bool assisted = false;

  static constexpr std::string_view solo = "none";
  static constexpr std::string_view watched = "watched";  ///< No human played.
};

struct StoredMatch {
  MatchRecord record;
  bool over = false;
};

/// Every match that was played: those in progress, and the results of those that ended.
class Archive {
 public:
  explicit Archive(Database& database) : database_(database) {}

  enum class Kept { yes, failed, changedElsewhere };

  /// Stores a match as it stands. `result` counts it, once however often it is given; pass it only for the
  /// move that ends the game. It never overwrites what another window has stored since this one looked.
  Kept keep(const MatchRecord& record, bool over, const std::optional<Outcomes>& result, std::size_t seats);

  /// Frees the room of a match that is no longer open, unless it is unfinished and has moves in it.
  void release(const std::string& id);

  /// The match as it was left. Throws an Error if its record cannot be read.
  std::optional<StoredMatch> load(const std::string& id);
  /// The same, but the match as it ended if it ever did.
  std::optional<StoredMatch> loadFinished(const std::string& id);

  /// Newest first.
  std::vector<HistoryEntry> history() const;

 private:
  Database& database_;
  std::map<std::string, std::int64_t> revisions_;  // as this window last saw them
};

}  // namespace parlor
