// The database's tables. docs/formats.md describes them.
//
// An older Parlor may have the same file open. It writes rows by position, so a released table never changes, and
// the version never rises: new data gets a new table.
#pragma once

#include <array>
#include <string_view>

#include "storage/sql.hpp"

namespace parlor::schema {

inline constexpr int version = 1;

struct SqlTable {
  std::string_view name;
  std::string_view key;
  std::string_view columns;
  std::string_view definition;
};

inline constexpr std::array tables{
    SqlTable{"settings", "key", "key, value", "(key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID"},
    SqlTable{"matches", "id", "id, game, revision, updated, moves, over, record",
             "(id TEXT PRIMARY KEY, game TEXT NOT NULL, revision INTEGER NOT NULL, updated INTEGER NOT NULL,"
             " moves INTEGER NOT NULL, over INTEGER NOT NULL, record TEXT NOT NULL)"},
    SqlTable{"results", "id", "id, game, finished, moves, opponent, assisted, outcome, record",
             "(id TEXT PRIMARY KEY, game TEXT NOT NULL, finished INTEGER NOT NULL, moves INTEGER NOT NULL,"
             " opponent TEXT NOT NULL, assisted INTEGER NOT NULL, outcome INTEGER NOT NULL, record TEXT NOT NULL)"},
    SqlTable{"standings", "id", "id, seats, rank, score, low_wins",
             "(id TEXT PRIMARY KEY, seats INTEGER NOT NULL, rank INTEGER NOT NULL, score INTEGER, low_wins INTEGER NOT "
             "NULL)"},
    SqlTable{"origins", "id", "id, origin", "(id TEXT PRIMARY KEY, origin TEXT NOT NULL)"},
    SqlTable{"journals", "key", "key, game, revision, updated, moves, over, cursor, record",
             "(key TEXT PRIMARY KEY, game TEXT NOT NULL, revision INTEGER NOT NULL, updated INTEGER NOT NULL,"
             " moves INTEGER NOT NULL, over INTEGER NOT NULL, cursor INTEGER NOT NULL, record TEXT NOT NULL)"},
    SqlTable{"journal_blocks", "key, number", "key, number, steps",
             "(key TEXT NOT NULL, number INTEGER NOT NULL, steps TEXT NOT NULL, PRIMARY KEY (key, number))"},
    SqlTable{"outcomes", "id", "id, by_seat", "(id TEXT PRIMARY KEY, by_seat TEXT NOT NULL)"},
    SqlTable{"game_tables", "id", "id, updated, in_window, record",
             "(id TEXT PRIMARY KEY, updated INTEGER NOT NULL, in_window INTEGER NOT NULL, record TEXT NOT NULL)"},
    SqlTable{"table_matches", "id", "id, table_id, round, secrets, chance_key, seats",
             "(id TEXT PRIMARY KEY, table_id TEXT NOT NULL, round INTEGER NOT NULL, secrets INTEGER NOT NULL,"
             " chance_key TEXT NOT NULL, seats TEXT NOT NULL)"},
};

int versionOf(SQLite::Database& sqlite);

/// Makes whichever tables the file lacks. Call it within a transaction that writes.
void complete(SQLite::Database& sqlite);

/// Lets queries run without writing to the file: an empty table in memory stands in for each that it lacks.
/// Returns whether it lacked none.
bool standInForMissing(SQLite::Database& sqlite);

/// Whether a table has lost a column, as when a byte of its definition is wrong.
bool isMangled(SQLite::Database& sqlite);

}  // namespace parlor::schema
