#include "table/table_keeper.hpp"

#include "base/text.hpp"
#include "platform/folders.hpp"
#include "storage/sql.hpp"

namespace parlor {
namespace {

constexpr const char* settingOfRelease2 = "table";

void writeRecord(SQLite::Database& sqlite, const std::string& id, const std::optional<TableRecord>& record) {
  constexpr int mostKept = 8;
  if (record)
    prepare(sqlite, "REPLACE INTO game_tables VALUES (?, ?, ?, ?)", id, millisecondsNow(), int{record->isOpenInWindow},
            textOf(*record))
        .exec();
  else
    prepare(sqlite, "DELETE FROM game_tables WHERE id = ?", id).exec();
  prepare(sqlite, "DELETE FROM game_tables WHERE id NOT IN (SELECT id FROM game_tables ORDER BY rowid DESC LIMIT ?)",
          mostKept)
      .exec();
  // Release 2's table is the last one only until another has been opened.
  if (!readSetting(sqlite, settingOfRelease2).empty()) writeSetting(sqlite, settingOfRelease2, "");
}

}  // namespace

std::optional<TableRecord> lastTable(Profile& profile, TableSought sought) {
  const bool onlyCrashed = sought == TableSought::crashed;
  std::vector<std::string> texts;
  try {
    profile.database.read([&](SQLite::Database& sqlite) {
      texts = {readSetting(sqlite, settingOfRelease2)};
      SQLite::Statement rows = prepare(
          sqlite, "SELECT record FROM game_tables WHERE in_window OR NOT ? ORDER BY rowid DESC", int{onlyCrashed});
      while (rows.executeStep()) texts.push_back(rows.getColumn(0).getString());
    });
  } catch (const Error&) {
    return std::nullopt;  // Whoever next reads a match meets the same error, and reports it.
  }
  for (const std::string& text : texts) {
    std::optional<TableRecord> record = parseTableRecord(text);
    if (!record || (onlyCrashed && !record->isOpenInWindow)) continue;
    if (sought == TableSought::any || tryToLock(profile.places.tableLocks(), record->id)) return record;
  }
  return std::nullopt;
}

Descriptor lockTable(const Places& places, const std::string& id) {
  std::optional<Descriptor> lock = tryToLock(places.tableLocks(), id);
  if (!lock) throw Error(tr("that table is open in another Parlor"));
  return std::move(*lock);
}

/// It outlives its keeper until the last record has been written, and only then lets go of the lock.
struct TableKeeper::Writer {
  struct Change {
    std::uint64_t number;
    std::optional<TableRecord> record;
  };

  Descriptor lock;
  std::shared_ptr<Profile> profile;
  std::string id;
  std::mutex mutex{};
  std::optional<Change> unwritten{};
  bool isQueued = false;
  Worker worker{};

  /// Returns the number of the change that it tried, and whether that is stored.
  std::pair<std::uint64_t, bool> write() {
    std::unique_lock held(mutex);
    isQueued = false;
    std::optional<Change> change = std::exchange(unwritten, std::nullopt);
    held.unlock();
    if (!change) return {0, true};
    try {
      profile->database.write([&](SQLite::Database& sqlite) { writeRecord(sqlite, id, change->record); });
      return {change->number, true};
    } catch (const Error&) {
      held.lock();
      if (!unwritten) unwritten = change;
      return {change->number, false};
    }
  }
};

TableKeeper::TableKeeper(std::shared_ptr<Profile> profile, const std::string& id, Background& background,
                         std::function<void()> settled)
    : background_(background), settled_(std::move(settled)), patience_(background), retry_(background) {
  writer_ = std::make_unique<Writer>();
  writer_->lock = lockTable(profile->places, id);
  writer_->profile = std::move(profile);
  writer_->id = id;
}

TableKeeper::~TableKeeper() {
  writeSoon();
  background_.discard(std::move(writer_));
}

void TableKeeper::store(std::optional<TableRecord> record) {
  constexpr std::chrono::milliseconds longestWait{250};
  {
    const std::scoped_lock held(writer_->mutex);
    writer_->unwritten = {++changes_, std::move(record)};
  }
  // Later changes share the first one's limit, so that a stalled disk cannot stop the game.
  if (!isStoring()) patience_.startTimer(longestWait, settled_);
  writeSoon();
}

void TableKeeper::writeSoon() {
  retry_.cancel();
  if (const std::scoped_lock held(writer_->mutex); !writer_->unwritten || std::exchange(writer_->isQueued, true))
    return;
  writer_->worker.add([this, &writer = *writer_, dispatch = background_.dispatcher(alive_.token())] {
    dispatch([this, outcome = writer.write()] { written(outcome.first, outcome.second); });
  });
}

void TableKeeper::written(std::uint64_t change, bool isStored) {
  if (!isStored) retry_.startTimer(std::chrono::seconds(1), [this] { writeSoon(); });
  if (change != changes_ || !isStoring()) return;
  patience_.cancel();
  settled_();
}

}  // namespace parlor
