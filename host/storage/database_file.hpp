// Opening and replacing the database's file. These throw an SQLite::Exception or an Error.
#pragma once

#include <memory>

#include "platform/files.hpp"
#include "storage/sql.hpp"

namespace parlor {

using Sqlite = std::unique_ptr<SQLite::Database>;

/// Opens a file that exists, for writing too if that is allowed. It changes nothing by itself.
Sqlite openDatabaseFile(const Path& file);

/// Makes an empty file, and its folder, unless there is one.
void createDatabaseFile(const Path& file);

/// Picks the journal that suits the file's disk. Call it before the first write.
void chooseJournal(SQLite::Database& sqlite, const Path& file);

/// For one read, where the files that SQLite keeps beside the database cannot be made: on a full or read-only disk.
Sqlite openWithoutLocks(const Path& file);

Sqlite emptyDatabaseInMemory();

/// Has closing leave the file and its log just as they are.
void leaveUntouched(SQLite::Database& sqlite);

/// Renames `file` out of the way, and puts `contents` in its place. Returns where the old one is.
Path replaceDatabaseFile(const Path& file, SQLite::Database& contents);

}  // namespace parlor
