#pragma once

#include "library/catalog.hpp"
#include "platform/places.hpp"
#include "storage/archive.hpp"
#include "storage/preferences.hpp"

namespace parlor {

/// One user's games and stored data, as the window and the commands share them. Background jobs hold it by
/// shared_ptr. Only `preferences` belongs to one thread.
class Profile {
 public:
  using Listener = std::function<void(const std::string& notice)>;

  Profile(Places where, RunnerPolicy policy, Database::Access access = Database::Access::readWrite);

  /// `listener` hears, on any thread, that the database was replaced; at once, if that has happened already.
  void setListener(Listener listener);

 private:
  void tell(const std::string& notice);

  std::mutex mutex_;
  Listener listener_;
  std::string untold_;

 public:
  const Places places;
  Database database;
  const Archive archive{database};
  Preferences preferences{database};
  Catalog catalog;
};

}  // namespace parlor
