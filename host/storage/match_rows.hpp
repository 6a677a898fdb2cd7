#pragma once

#include "model/match_state.hpp"
#include "storage/archive.hpp"

namespace parlor {

/// The rows that hold matches, within one transaction. It does as it is told: `storeMatch` decides what may be
/// overwritten.
class MatchRows {
 public:
  explicit MatchRows(SQLite::Database& sqlite) : sqlite_(sqlite) {}

  /// 0 if there is no such match. It is quick, however long the match is.
  std::int64_t revisionOf(const std::string& id) const;
  /// These throw an Error if the record cannot be read.
  std::optional<StoredMatch> find(const std::string& id) const;
  std::optional<StoredMatch> findEnding(const std::string& id) const;

  /// Writes the match whole, as any release can read it. Returns its new revision.
  std::int64_t put(const std::string& id, const MatchState& state);
  /// The same in a time that does not grow with the match, given that its first `unchanged` steps are stored.
  std::int64_t update(const std::string& id, const MatchState& state, std::size_t unchanged);
  /// Whether `update` has left changes that an older release would not see.
  bool hasJournal(const std::string& id) const;
  void putEnding(const std::string& id, const MatchState& state, const Standings& standings);

  /// Lines that branched from one match share its origin, and count as one.
  std::string originOf(const std::string& id) const;
  void setOrigin(const std::string& id, const std::string& origin);
  /// Whether an ending with the same origin holds all of this match's steps. At a table it must be the latest.
  bool isWithinAnEnding(const std::string& id) const;

  /// Frees the room of a match that is no longer open, if it has no moves or an ending holds them all.
  void release(const std::string& id);

  /// Each table has a current match of each game, and a last game. With an empty `table`, they are one's own.
  std::string currentMatchOf(const std::string& game, const std::string& table) const;
  void setCurrentMatch(const std::string& game, const std::string& table, const std::string& id);
  std::string lastGame(const std::string& table) const;
  void setLastGame(const std::string& game, const std::string& table);

  /// Notes a table's match as the one by which its round stands, with who has which seat.
  void putTableMatch(const std::string& id, const MatchState& state);

 private:
  std::optional<StoredMatch> completed(std::optional<StoredMatch> stored, const std::string& id) const;
  std::int64_t rowRevisionOf(const std::string& id) const;
  std::int64_t nextRevision(const std::string& id) const;

  SQLite::Database& sqlite_;
};

}  // namespace parlor
