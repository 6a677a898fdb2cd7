#include "storage/journal.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "storage/save_file.hpp"

namespace parlor::journal {

std::string keyOf(const std::string& id, std::int64_t rowRevision) { return fmt::format("{}@{}", id, rowRevision); }

std::int64_t revisionOf(SQLite::Database& sqlite, const std::string& key) {
  SQLite::Statement query = prepare(sqlite, "SELECT revision FROM journals WHERE key = ?", key);
  return query.executeStep() ? query.getColumn(0).getInt64() : 0;
}

std::optional<StoredMatch> read(SQLite::Database& sqlite, const std::string& key) {
  SQLite::Statement head = prepare(sqlite, "SELECT record, over, revision, cursor FROM journals WHERE key = ?", key);
  if (!head.executeStep()) return std::nullopt;
  StoredMatch stored{parseSave(head.getColumn(0).getString()), head.getColumn(1).getInt() != 0,
                     head.getColumn(2).getInt64()};
  const std::int64_t cursor = head.getColumn(3).getInt64();
  SavedMatch& match = stored.record;
  SQLite::Statement blocks = prepare(sqlite, "SELECT number, steps FROM journal_blocks WHERE key = ? ORDER BY 1", key);
  // After a repair a block may be missing, and then the match goes only as far as that.
  for (int number = 0; blocks.executeStep() && blocks.getColumn(0).getInt() == number; ++number)
    for (std::string& name : splitList(blocks.getColumn(1).getString()))
      (std::ssize(match.moves) < cursor ? match.moves : match.undone).push_back(std::move(name));
  return stored;
}

void write(SQLite::Database& sqlite, const std::string& key, const MatchState& state, std::size_t unchanged,
           std::int64_t revision) {
  const Line& line = state.timeline.line;
  MatchState head = state;
  head.timeline = {};
  prepare(sqlite, "REPLACE INTO journals VALUES (?, ?, ?, ?, ?, ?, ?, ?)", key, state.game, revision, millisecondsNow(),
          static_cast<std::int64_t>(line.movesIn(line.size())), int{state.timeline.isOver()},
          static_cast<std::int64_t>(state.timeline.cursor), formatSave(head.saved()))
      .exec();
  auto number = static_cast<std::int64_t>(unchanged / stepsInBlock);
  prepare(sqlite, "DELETE FROM journal_blocks WHERE key = ? AND number >= ?", key, number).exec();
  for (std::size_t begin = unchanged - unchanged % stepsInBlock; begin < line.size(); begin += stepsInBlock)
    prepare(sqlite, "INSERT INTO journal_blocks VALUES (?, ?, ?)", key, number++,
            joined(line.names(begin, std::min(begin + stepsInBlock, line.size()))))
        .exec();
}

void erase(SQLite::Database& sqlite, const std::string& key) {
  if (prepare(sqlite, "DELETE FROM journals WHERE key = ?", key).exec() > 0)
    prepare(sqlite, "DELETE FROM journal_blocks WHERE key = ?", key).exec();
}

}  // namespace parlor::journal
