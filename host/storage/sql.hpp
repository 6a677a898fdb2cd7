// Small helpers for SQLiteCpp.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

namespace parlor {

template <class... Values>
SQLite::Statement prepare(SQLite::Database& sqlite, const char* sql, const Values&... values) {
  SQLite::Statement statement(sqlite, sql);
  SQLite::bind(statement, values...);
  return statement;
}

/// The first column of the first row, or nothing if there is no row.
template <class... Values>
std::string textFrom(SQLite::Database& sqlite, const char* sql, const Values&... values) {
  SQLite::Statement query = prepare(sqlite, sql, values...);
  return query.executeStep() ? query.getColumn(0).getString() : std::string();
}

/// For what may fail without harm. Returns whether it worked.
inline bool tryToRun(SQLite::Database& sqlite, const std::string& sql) {
  return sqlite3_exec(sqlite.getHandle(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK;
}

}  // namespace parlor
