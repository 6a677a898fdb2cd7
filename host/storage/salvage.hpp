// Telling a damaged database from one that merely failed, and rescuing its rows.
#pragma once

#include "storage/database_file.hpp"

namespace parlor {

/// Whether the header holds a value that no SQLite has ever written.
bool hasBadHeader(SQLite::Database& sqlite);

/// Whether `error` shows that the file itself is bad, so that trying again can never help.
bool isDamaged(SQLite::Database& sqlite, const SQLite::Exception& error);

/// A sound database in memory, with every row of `damaged` that can still be read.
Sqlite salvage(SQLite::Database& damaged);

}  // namespace parlor
