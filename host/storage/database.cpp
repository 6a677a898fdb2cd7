#include "storage/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <unistd.h>

#include <array>
#include <ctime>

#include "core/text.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr int busyMilliseconds = 2000;

/// Step N takes a database from version N to N + 1. Released steps never change: add one.
constexpr std::array migrations{
    R"sql(
      CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
      CREATE TABLE matches (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, revision INTEGER NOT NULL, updated INTEGER NOT NULL,
        moves INTEGER NOT NULL, over INTEGER NOT NULL, record TEXT NOT NULL);
      CREATE TABLE results (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, finished INTEGER NOT NULL, moves INTEGER NOT NULL,
        opponent TEXT NOT NULL, assisted INTEGER NOT NULL, outcome INTEGER NOT NULL, record TEXT NOT NULL);
      CREATE INDEX results_by_time ON results (finished);
    )sql",
};
constexpr int currentVersion = static_cast<int>(migrations.size());

int versionOf(SQLite::Database& sqlite) { return sqlite.execAndGet("PRAGMA user_version").getInt(); }

// IMMEDIATE, so that of two windows the second waits, instead of failing halfway.
void inTransaction(SQLite::Database& sqlite, const std::function<void(SQLite::Database&)>& work) {
  sqlite.exec("BEGIN IMMEDIATE");
  try {
    work(sqlite);
    sqlite.exec("COMMIT");
  } catch (...) {
    sqlite3_exec(sqlite.getHandle(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void migrate(SQLite::Database& sqlite) {
  if (versionOf(sqlite) == currentVersion) return;
  inTransaction(sqlite, [](SQLite::Database& locked) {
    for (int version = std::max(versionOf(locked), 0); version < currentVersion; ++version)
      locked.exec(migrations.at(static_cast<std::size_t>(version)));
    locked.exec(fmt::format("PRAGMA user_version = {}", currentVersion));
  });
}

std::unique_ptr<SQLite::Database> emptyInMemory() {
  auto sqlite = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
  migrate(*sqlite);
  return sqlite;
}

bool isDamage(const SQLite::Exception& error) {
  const bool lostATable = std::string_view(error.what()).starts_with("no such ");
  return error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB || lostATable;
}

bool hasSize(const Path& file) {
  std::error_code missing;
  return fs::file_size(file, missing) > 0 && !missing;
}

}  // namespace

Database::Database(Path file, Report report, Access access)
    : file_(std::move(file)), report_(std::move(report)), access_(access) {}

Database::~Database() = default;

bool Database::read(const std::function<void(SQLite::Database&)>& work) {
  return attempt([&] { work(*sqlite_); }, "Your stored games could not be read from {}: {}.");
}

bool Database::write(const std::function<void(SQLite::Database&)>& work) {
  const bool written = attempt([&] { inTransaction(*sqlite_, work); },
                               "This could not be stored in {}: {}. What was stored before is safe, and Game > Save "
                               "can keep the match elsewhere.");
  if (written) lastProblem_.clear();
  return written;
}

bool Database::attempt(const std::function<void()>& work, const char* failure) {
  for (bool again = false;; again = true) {
    try {
      if (!sqlite_) open();
      work();
      return true;
    } catch (const SQLite::Exception& error) {
      if (!again && isDamage(error) && access_ == Access::readWrite) {
        setAside();
        continue;
      }
      reportOnce(tr(failure, file_.string(), error.what()));
      return false;
    }
  }
}

void Database::open() {
  // A reader first, since even closing a writer would change a newer Parlor's file.
  if (hasSize(file_)) openReadOnly();
  const int version = sqlite_ ? versionOf(*sqlite_) : 0;
  tooNew_ = version > currentVersion;
  if (tooNew_) {
    reportOnce(
        tr("{} belongs to a newer Parlor (version {}; this one knows {}). It is left untouched, and nothing is "
           "stored.",
           file_.string(), version, currentVersion));
  }
  if (tooNew_ || (access_ == Access::lookOnly && version != currentVersion)) sqlite_ = emptyInMemory();
  if (tooNew_ || access_ == Access::lookOnly) return;

  std::error_code ignored;
  fs::create_directories(file_.parent_path(), ignored);
  if (sqlite_ && (::access(file_.parent_path().c_str(), W_OK) != 0 || ::access(file_.c_str(), W_OK) != 0)) return;
  sqlite_.reset();
  auto sqlite = std::make_unique<SQLite::Database>(file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                   busyMilliseconds);
  // With a write-ahead log, a commit survives `kill -9` without waiting for the disk.
  sqlite3_exec(sqlite->getHandle(), "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL", nullptr, nullptr,
               nullptr);
  migrate(*sqlite);
  sqlite_ = std::move(sqlite);
}

void Database::openReadOnly() {
  std::string uri = "file:";
  for (const unsigned char byte : file_.string()) uri += fmt::format("%{:02x}", byte);
  // Reading through the log needs files beside the database, which a read-only folder cannot take.
  if (::access(file_.parent_path().c_str(), W_OK) != 0 && !hasSize(file_.string() + "-wal")) uri += "?immutable=1";
  auto sqlite = std::make_unique<SQLite::Database>(uri, SQLite::OPEN_READONLY | SQLite::OPEN_URI, busyMilliseconds);
  versionOf(*sqlite);
  sqlite_ = std::move(sqlite);
}

void Database::setAside() {
  sqlite_.reset();
  std::string aside = fmt::format("{}.damaged-{}", file_.string(), std::time(nullptr));
  std::error_code error;
  while (fs::exists(aside, error)) aside += "+";
  for (const char* suffix : {"-wal", "-shm", ""}) fs::rename(file_.string() + suffix, aside + suffix, error);
  if (!error)
    report_(tr("Your stored games were damaged. They were set aside as {}, and Parlor starts afresh.", aside));
}

void Database::reportOnce(const std::string& problem) {
  if (std::exchange(lastProblem_, problem) != problem) report_(problem);
}

}  // namespace parlor
