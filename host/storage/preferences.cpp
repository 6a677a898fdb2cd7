#include "storage/preferences.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <charconv>
#include <iomanip>
#include <sstream>

namespace parlor {
namespace {

constexpr std::size_t mostRecentFiles = 8;

std::string get(SQLite::Database& sqlite, const std::string& key) {
  SQLite::Statement query(sqlite, "SELECT value FROM settings WHERE key = ?");
  query.bind(1, key);
  return query.executeStep() ? query.getColumn(0).getString() : std::string();
}

void put(SQLite::Database& sqlite, const std::string& key, const std::string& value) {
  SQLite::Statement statement(sqlite, "REPLACE INTO settings VALUES (?, ?)");
  statement.bind(1, key);
  statement.bind(2, value);
  statement.exec();
}

// Streams quote a path, so any name survives.
std::vector<Path> parsePaths(const std::string& text) {
  std::istringstream stream(text);
  std::vector<Path> paths;
  for (Path path; stream >> path;) paths.push_back(path);
  return paths;
}

}  // namespace

std::string Preferences::text(const std::string& key) const {
  std::string value;
  database_.read([&](SQLite::Database& sqlite) { value = get(sqlite, key); });
  return value;
}

void Preferences::setText(const std::string& key, const std::string& value) {
  if (text(key) != value) database_.write([&](SQLite::Database& sqlite) { put(sqlite, key, value); });
}

int Preferences::number(const std::string& key, int fallback) const {
  const std::string digits = text(key);
  std::from_chars(digits.data(), digits.data() + digits.size(), fallback);
  return fallback;
}

std::set<Path> Preferences::disabledPlugins() const {
  const std::vector<Path> list = paths("disabled-plugins");
  return {list.begin(), list.end()};
}

void Preferences::setDisabled(const Path& plugin, bool disabled) {
  changePaths("disabled-plugins", [&](std::vector<Path>& list) {
    std::erase(list, plugin);
    if (disabled) list.push_back(plugin);
  });
}

std::vector<Path> Preferences::recentFiles() const { return paths("recent-files"); }

void Preferences::addRecentFile(const Path& file) {
  changePaths("recent-files", [&](std::vector<Path>& list) {
    std::erase(list, file);
    list.insert(list.begin(), file);
    list.resize(std::min(list.size(), mostRecentFiles));
  });
}

std::vector<Path> Preferences::paths(const std::string& key) const { return parsePaths(text(key)); }

// In one transaction, so that two windows cannot undo each other's changes.
void Preferences::changePaths(const std::string& key, const std::function<void(std::vector<Path>&)>& change) {
  database_.write([&](SQLite::Database& sqlite) {
    std::vector<Path> list = parsePaths(get(sqlite, key));
    change(list);
    std::ostringstream text;
    for (const Path& path : list) text << path << '\n';
    put(sqlite, key, text.str());
  });
}

}  // namespace parlor
