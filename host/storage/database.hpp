#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/files.hpp"

namespace SQLite {
class Database;
}

namespace parlor {

/// The one SQLite file, kept usable whatever state it is found in. It never throws: what cannot be done is
/// reported, and play goes on.
class Database {
 public:
  using Report = std::function<void(const std::string& problem)>;
  enum class Access { readWrite, lookOnly };

  /// With `lookOnly` it creates nothing, and moves nothing aside.
  Database(Path file, Report report, Access access = Access::readWrite);
  ~Database();

  /// Runs `work`, which may be run again after a failure. Returns whether it succeeded.
  bool read(const std::function<void(SQLite::Database&)>& work);
  /// The same in a transaction.
  bool write(const std::function<void(SQLite::Database&)>& work);

  /// Whether the file belongs to a newer Parlor, and so is neither read nor written.
  bool isTooNew() const { return tooNew_; }

 private:
  void open();
  void openReadOnly();
  void setAside();
  bool attempt(const std::function<void()>& work, const char* failure);
  void reportOnce(const std::string& problem);

  Path file_;
  Report report_;
  Access access_;
  std::unique_ptr<SQLite::Database> sqlite_;
  bool tooNew_ = false;
  std::string lastProblem_;
};

}  // namespace parlor
