#include "storage/schema.hpp"

#include "base/text.hpp"

namespace parlor::schema {
namespace {

bool exists(SQLite::Database& sqlite, const SqlTable& table) {
  return !textFrom(sqlite, "SELECT name FROM main.sqlite_master WHERE name = ?", std::string(table.name)).empty();
}

}  // namespace

int versionOf(SQLite::Database& sqlite) { return sqlite.execAndGet("PRAGMA user_version").getInt(); }

void complete(SQLite::Database& sqlite) {
  for (const SqlTable& table : tables)
    sqlite.exec(fmt::format("DROP TABLE IF EXISTS temp.{0}; CREATE TABLE IF NOT EXISTS main.{0} {1}", table.name,
                            table.definition));
  sqlite.exec(
      "CREATE INDEX IF NOT EXISTS results_by_time ON results (finished);"
      "CREATE INDEX IF NOT EXISTS ids_by_origin ON origins (origin);"
      "CREATE INDEX IF NOT EXISTS matches_by_table ON table_matches (table_id)");
  // A database that was dumped and restored has its tables, but version 0.
  if (versionOf(sqlite) != version) sqlite.exec(fmt::format("PRAGMA user_version = {}", version));
}

bool standInForMissing(SQLite::Database& sqlite) {
  bool whole = true;
  for (const SqlTable& table : tables) {
    const bool there = exists(sqlite, table);
    sqlite.exec(there ? fmt::format("DROP TABLE IF EXISTS temp.{}", table.name)
                      : fmt::format("CREATE TEMP TABLE IF NOT EXISTS {} {}", table.name, table.definition));
    whole &= there;
  }
  return whole;
}

bool isMangled(SQLite::Database& sqlite) {
  return std::ranges::any_of(tables, [&](const SqlTable& table) {
    return !tryToRun(sqlite, fmt::format("SELECT {} FROM main.{} LIMIT 0", table.columns, table.name)) &&
           std::string_view(sqlite.getErrorMsg()).starts_with("no such column");
  });
}

}  // namespace parlor::schema
