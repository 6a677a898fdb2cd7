#include "storage/salvage.hpp"

#include <cstring>

#include "base/text.hpp"
#include "storage/schema.hpp"

namespace parlor {
namespace {

// Places in SQLite's file header. It takes a bad value there for a newer format, and not for damage.
constexpr std::size_t headerSize = 100;
constexpr std::size_t writeVersion = 18;
constexpr std::size_t readVersion = 19;
constexpr std::size_t schemaFormat = 44;  // four bytes, big-endian
constexpr char newestSchemaFormat = 4;

/// Through SQLite's own descriptor, since closing a second one would drop this process's locks on the file.
std::string startOfFile(SQLite::Database& sqlite, std::size_t most) {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(sqlite.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, &file);
  sqlite3_int64 size = 0;
  if (file == nullptr || file->pMethods == nullptr || file->pMethods->xFileSize(file, &size) != SQLITE_OK) return {};
  std::string bytes(std::min(static_cast<std::size_t>(size), most), '\0');
  return file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0) == SQLITE_OK ? bytes : "";
}

Sqlite copyWithMendedHeader(SQLite::Database& damaged) {
  std::string bytes = startOfFile(damaged, std::size_t{1} << 30);
  auto copy = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
  auto* memory = static_cast<unsigned char*>(bytes.size() < headerSize ? nullptr : sqlite3_malloc64(bytes.size()));
  if (memory == nullptr) return copy;
  bytes[writeVersion] = bytes[readVersion] = 1;
  bytes.replace(schemaFormat, 4, {0, 0, 0, newestSchemaFormat});
  std::ranges::copy(bytes, memory);
  sqlite3_deserialize(copy->getHandle(), "main", memory, std::ssize(bytes), std::ssize(bytes),
                      SQLITE_DESERIALIZE_FREEONCLOSE);
  return copy;
}

/// Calls `each` with the rows of a query, until they end or cannot be read. Returns whether they ended.
bool forReadableRows(SQLite::Database& sqlite, const std::string& sql, const std::function<void(sqlite3_stmt*)>& each) {
  sqlite3_stmt* query = nullptr;
  int status = sqlite3_prepare_v2(sqlite.getHandle(), sql.c_str(), -1, &query, nullptr);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(query, sqlite3_finalize);
  if (status != SQLITE_OK) return false;
  while ((status = sqlite3_step(query)) == SQLITE_ROW) each(query);
  return status == SQLITE_DONE;
}

void copyTable(SQLite::Database& from, SQLite::Database& to, const schema::SqlTable& table) {
  std::string places = "?";
  for (const char sign : table.columns) places += sign == ',' ? ", ?" : "";
  sqlite3_stmt* insert = nullptr;
  sqlite3_prepare_v2(to.getHandle(), fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table.name, places).c_str(),
                     -1, &insert, nullptr);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(insert, sqlite3_finalize);
  const auto copyRows = [&](const std::string& which) {
    return forReadableRows(from, fmt::format("SELECT * FROM main.{} {}", table.name, which), [&](sqlite3_stmt* row) {
      for (int column = 0; column < sqlite3_column_count(row); ++column)
        sqlite3_bind_value(insert, column + 1, sqlite3_column_value(row, column));
      sqlite3_step(insert);
      sqlite3_reset(insert);
    });
  };
  if (copyRows("")) return;
  // A scan stops at the first bad page. The key's index leads to the rows beyond it, and so does a scan from the end.
  forReadableRows(from, fmt::format("SELECT rowid FROM main.{} ORDER BY {}", table.name, table.key),
                  [&](sqlite3_stmt* row) { copyRows(fmt::format("WHERE rowid = {}", sqlite3_column_int64(row, 0))); });
  copyRows("ORDER BY rowid DESC");
  copyRows(fmt::format("ORDER BY {} DESC", table.key));
}

}  // namespace

bool hasBadHeader(SQLite::Database& sqlite) {
  const std::string header = startOfFile(sqlite, headerSize);
  const auto at = [&](std::size_t place) { return static_cast<unsigned char>(header[place]); };
  return header.size() == headerSize &&
         (at(writeVersion) > 2 || at(readVersion) > 2 || at(schemaFormat + 3) > newestSchemaFormat ||
          at(schemaFormat) + at(schemaFormat + 1) + at(schemaFormat + 2) > 0);
}

bool isDamaged(SQLite::Database& sqlite, const SQLite::Exception& error) {
  return error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB || hasBadHeader(sqlite) ||
         (error.getErrorCode() == SQLITE_ERROR && schema::isMangled(sqlite));
}

Sqlite salvage(SQLite::Database& damaged) {
  const Sqlite mended = hasBadHeader(damaged) ? copyWithMendedHeader(damaged) : nullptr;
  Sqlite rescued = emptyDatabaseInMemory();
  for (SQLite::Database* source : {&damaged, mended.get()}) {
    if (source == nullptr) continue;
    // This has SQLite put up with a file that is cut short, or with one bad definition among good ones.
    sqlite3_db_config(source->getHandle(), SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1, nullptr);
    for (const schema::SqlTable& table : schema::tables) copyTable(*source, *rescued, table);
  }
  return rescued;
}

}  // namespace parlor
