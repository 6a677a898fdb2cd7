#pragma once

#include <set>
#include <string>
#include <vector>

#include "storage/database.hpp"

namespace parlor {

/// Small things that are remembered between launches.
class Preferences {
 public:
  explicit Preferences(Database& database) : database_(database) {}

  /// Empty if it was never set.
  std::string text(const std::string& key) const;
  void setText(const std::string& key, const std::string& value);

  int number(const std::string& key, int fallback) const;
  void setNumber(const std::string& key, int value) { setText(key, std::to_string(value)); }

  std::set<Path> disabledPlugins() const;
  void setDisabled(const Path& plugin, bool disabled);

  /// Newest first.
  std::vector<Path> recentFiles() const;
  void addRecentFile(const Path& file);

 private:
  std::vector<Path> paths(const std::string& key) const;
  void changePaths(const std::string& key, const std::function<void(std::vector<Path>&)>& change);

  Database& database_;
};

}  // namespace parlor
