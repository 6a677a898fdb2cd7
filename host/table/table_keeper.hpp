#pragma once

#include "app/profile.hpp"
#include "base/task.hpp"
#include "table/table_record.hpp"

namespace parlor {

enum class TableSought {
  any,
  closed,   ///< No Parlor has it open now.
  crashed,  ///< The same, but a window had it open when that ended.
};

/// The last such table to have been open. It blocks, and gives nothing if the database cannot be read.
std::optional<TableRecord> lastTable(Profile& profile, TableSought sought);

/// Keeps every other Parlor from opening the table, for as long as the result lives. Throws an Error if one has it.
Descriptor lockTable(const Places& places, const std::string& id);

/// Owns one table's row: no other Parlor can open the table while this lives. It stores the latest record in the
/// background, and if that fails it tries again, holding only the one record however long that takes.
class TableKeeper {
 public:
  /// Throws an Error if the table is open elsewhere. `settled` is called when `isStoring` turns false.
  TableKeeper(std::shared_ptr<Profile> profile, const std::string& id, Background& background,
              std::function<void()> settled);
  TableKeeper(const TableKeeper&) = delete;
  TableKeeper& operator=(const TableKeeper&) = delete;
  ~TableKeeper();

  /// With nothing, the table is forgotten.
  void store(std::optional<TableRecord> record);
  /// A kill could still lose the last change. A disk that fails or stalls is waited for only briefly.
  bool isStoring() const { return patience_.isRunning(); }

 private:
  struct Writer;

  void writeSoon();
  void written(std::uint64_t change, bool isStored);

  Background& background_;
  std::function<void()> settled_;
  std::unique_ptr<Writer> writer_;
  std::uint64_t changes_ = 0;
  Task patience_;
  Task retry_;
  Interest alive_;
};

}  // namespace parlor
