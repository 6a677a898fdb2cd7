#include "storage/archive.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <chrono>

#include "storage/save_file.hpp"

namespace parlor {
namespace {

template <class... Values>
SQLite::Statement prepare(SQLite::Database& sqlite, const char* sql, const Values&... values) {
  SQLite::Statement statement(sqlite, sql);
  SQLite::bind(statement, values...);
  return statement;
}

std::int64_t now() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

/// Who the opponent was, and how it went for the human.
std::pair<std::string, Outcome> humansResult(const Setup& setup, const Outcomes& result, std::size_t seats) {
  if (setup.players[0] == human)
    return {seats == 1 ? std::string(HistoryEntry::solo) : nameOf(setup.players[1]), result[0]};
  if (seats == 2 && setup.players[1] == human) return {nameOf(setup.players[0]), result[1]};
  return {std::string(HistoryEntry::watched), result[0]};
}

}  // namespace

Archive::Kept Archive::keep(const MatchRecord& record, bool over, const std::optional<Outcomes>& result,
                            std::size_t seats) {
  const std::string text = formatSave(record);
  const auto moves = static_cast<std::int64_t>(record.moves.size() + record.undone.size());
  std::int64_t revision = 0;
  bool conflict = false;
  const bool written = database_.write([&](SQLite::Database& sqlite) {
    SQLite::Statement stored =
        prepare(sqlite, "SELECT revision, record = ? FROM matches WHERE id = ?", text, record.id);
    const bool exists = stored.executeStep();
    revision = exists ? stored.getColumn(0).getInt64() : 0;
    const bool same = exists && stored.getColumn(1).getInt() != 0;
    conflict = exists && !same && revision != revisions_[record.id];
    if (conflict) return;
    if (!same)
      prepare(sqlite, "REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)", record.id, record.game, ++revision, now(),
              moves, int{over}, text)
          .exec();
    if (!result) return;
    const auto [opponent, outcome] = humansResult(record.setup, *result, seats);
    prepare(sqlite, "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", record.id, record.game, now(), moves,
            opponent, int{record.assisted}, static_cast<int>(outcome), text)
        .exec();
  });
  if (!written) return Kept::failed;
  if (conflict) return Kept::changedElsewhere;
  revisions_[record.id] = revision;
  return Kept::yes;
}

// A finished match's row stays but is emptied: its revision tells another window that it is out of date.
void Archive::release(const std::string& id) {
  database_.write([&](SQLite::Database& sqlite) {
    prepare(sqlite, "DELETE FROM matches WHERE id = ? AND moves = 0", id).exec();
    prepare(sqlite,
            "UPDATE matches SET record = '' WHERE id = ?1 AND record = (SELECT record FROM results WHERE id = ?1)", id)
        .exec();
  });
}

std::optional<StoredMatch> Archive::load(const std::string& id) {
  std::optional<StoredMatch> found;
  database_.read([&](SQLite::Database& sqlite) {
    SQLite::Statement query = prepare(sqlite,
                                      "SELECT revision, over, iif(matches.record = '', results.record, matches.record) "
                                      "FROM matches LEFT JOIN results USING (id) WHERE id = ?",
                                      id);
    if (!query.executeStep()) return;
    revisions_[id] = query.getColumn(0).getInt64();
    found = {parseSave(query.getColumn(2).getString()), query.getColumn(1).getInt() != 0};
  });
  return found;
}

std::optional<StoredMatch> Archive::loadFinished(const std::string& id) {
  std::optional<StoredMatch> found = load(id);
  database_.read([&](SQLite::Database& sqlite) {
    SQLite::Statement query = prepare(sqlite, "SELECT record FROM results WHERE id = ?", id);
    if (query.executeStep()) found = {parseSave(query.getColumn(0).getString()), true};
  });
  return found;
}

std::vector<HistoryEntry> Archive::history() const {
  std::vector<HistoryEntry> entries;
  database_.read([&](SQLite::Database& sqlite) {
    entries.clear();
    SQLite::Statement query(sqlite, R"sql(
      SELECT id, game, finished, moves, outcome, opponent, assisted, rowid FROM results
      UNION ALL
      SELECT id, game, updated, moves, NULL, '', 0, rowid FROM matches WHERE moves > 0 AND NOT over AND id NOT IN (SELECT id FROM results)
      ORDER BY 3 DESC, 8 DESC)sql");
    while (query.executeStep()) {
      HistoryEntry& entry = entries.emplace_back(
          HistoryEntry{query.getColumn(0).getString(), query.getColumn(1).getString(), query.getColumn(2).getInt64(),
                       static_cast<std::size_t>(query.getColumn(3).getInt64()), std::nullopt,
                       query.getColumn(5).getString(), query.getColumn(6).getInt() != 0});
      if (!query.isColumnNull(4)) entry.outcome = static_cast<Outcome>(std::clamp(query.getColumn(4).getInt(), -1, 1));
    }
  });
  return entries;
}

}  // namespace parlor
