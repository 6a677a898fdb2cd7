#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>

#include "platform/files.hpp"

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

namespace parlor {

/// The one SQLite file, kept usable whatever state it is found in. Any threads may call it, and calls may wait for
/// the disk or for another process.
class Database {
 public:
  /// Told, on any thread, that the file has been replaced, and so may lack what was stored. It must not call back.
  using Replaced = std::function<void(const std::string& notice)>;
  using Work = std::function<void(SQLite::Database&)>;
  enum class Access { readWrite, lookOnly };

  /// With `lookOnly` it creates and renames nothing, and reads what it can of a damaged file.
  Database(Path file, Replaced replaced, Access access = Access::readWrite);
  ~Database();

  /// Each runs `work` in a transaction, perhaps more than once, or throws an Error that names the file and the cause.
  /// A file that is missing, or that belongs to a newer Parlor, reads as empty.
  void read(const Work& work);
  void write(const Work& work);

  /// Why the file is neither read nor written, if it belongs to a newer Parlor.
  std::string refusal();

 private:
  enum class Mode { read, write };

  void run(Mode mode, const Work& work);
  void connect(Mode mode);
  void transact(Mode mode, const Work& work);
  void recover(Mode mode, const SQLite::Exception& error);
  bool fileWasReplaced() const;

  const Path file_;
  const Replaced replaced_;
  const Access access_;

  std::mutex mutex_;
  std::unique_ptr<SQLite::Database> sqlite_;
  std::uint64_t inode_ = 0;  // of the file that was last opened
  bool isStandIn_ = false;   // `sqlite_` serves for one read, and cannot be written
  bool hasTables_ = false;
  bool hasWritten_ = false;
  std::string refusal_;
};

}  // namespace parlor
