#include "storage/preferences.hpp"

#include <charconv>
#include <iomanip>
#include <sstream>

#include "base/error.hpp"
#include "storage/sql.hpp"

namespace parlor {
namespace {

constexpr std::size_t mostRecentFiles = 8;

// Streams quote a path, so any name survives.
std::vector<Path> parsePaths(const std::string& text) {
  std::istringstream stream(text);
  std::vector<Path> paths;
  for (Path path; stream >> path;) paths.push_back(path);
  return paths;
}

}  // namespace

std::string readSetting(SQLite::Database& sqlite, const std::string& key) {
  return textFrom(sqlite, "SELECT value FROM settings WHERE key = ?", key);
}

void writeSetting(SQLite::Database& sqlite, const std::string& key, const std::string& value) {
  if (readSetting(sqlite, key) != value) prepare(sqlite, "REPLACE INTO settings VALUES (?, ?)", key, value).exec();
}

Preferences::Preferences(Database& database) : database_(database) {
  try {
    database_.read([&](SQLite::Database& sqlite) {
      for (SQLite::Statement rows(sqlite, "SELECT key, value FROM settings"); rows.executeStep();)
        values_[rows.getColumn(0).getString()] = rows.getColumn(1).getString();
    });
  } catch (const Error&) {
    // The defaults will do. Whoever next reads a match meets the same error, and reports it.
  }
}

Preferences::~Preferences() {
  const std::scoped_lock lock(mutex_);
  if (!unwritten_.empty()) worker_.add([this] { writeChanges(); });
}

std::string Preferences::text(const std::string& key) const { return values_.contains(key) ? values_.at(key) : ""; }

void Preferences::setText(const std::string& key, const std::string& value) {
  if (text(key) != value) change(key, [value](const std::string& /*old*/) { return value; });
}

int Preferences::number(const std::string& key, int fallback) const {
  const std::string digits = text(key);
  std::from_chars(digits.data(), digits.data() + digits.size(), fallback);
  return fallback;
}

std::set<Path> Preferences::disabledPlugins() const {
  const std::vector<Path> list = parsePaths(text("disabled-plugins"));
  return {list.begin(), list.end()};
}

void Preferences::setDisabled(const Path& plugin, bool disabled) {
  changePaths("disabled-plugins", [plugin, disabled](std::vector<Path>& list) {
    std::erase(list, plugin);
    if (disabled) list.push_back(plugin);
  });
}

std::vector<std::string> Preferences::playerNames() const {
  std::istringstream lines(text("player-names"));
  std::vector<std::string> names;
  for (std::string name; std::getline(lines, name);) names.push_back(name);
  return names;
}

// Names beyond these stay, for the next game with more people.
void Preferences::setPlayerNames(const std::vector<std::string>& names) {
  std::vector<std::string> all = playerNames();
  all.resize(std::max(all.size(), names.size()));
  std::ranges::copy(names, all.begin());
  std::string lines;
  for (const std::string& name : all) (lines += name) += '\n';
  setText("player-names", lines);
}

std::vector<Path> Preferences::recentFiles() const { return parsePaths(text("recent-files")); }

void Preferences::addRecentFile(const Path& file) {
  changePaths("recent-files", [file](std::vector<Path>& list) {
    std::erase(list, file);
    list.insert(list.begin(), file);
    list.resize(std::min(list.size(), mostRecentFiles));
  });
}

std::shared_future<void> Preferences::written() {
  const auto reached = std::make_shared<std::promise<void>>();
  std::shared_future<void> future = reached->get_future();
  worker_.add([reached] { reached->set_value(); });
  return future;
}

void Preferences::changePaths(const std::string& key, const std::function<void(std::vector<Path>&)>& edit) {
  change(key, [edit](const std::string& old) {
    std::vector<Path> list = parsePaths(old);
    edit(list);
    std::ostringstream text;
    for (const Path& path : list) text << path << '\n';
    return text.str();
  });
}

void Preferences::change(const std::string& key, const Edit& edit) {
  values_[key] = edit(text(key));
  const std::scoped_lock lock(mutex_);
  unwritten_.emplace_back(key, edit);
  worker_.add([this] { writeChanges(); });
}

void Preferences::writeChanges() {
  std::unique_lock lock(mutex_);
  const auto changes = unwritten_;
  lock.unlock();
  if (changes.empty()) return;
  try {
    database_.write([&](SQLite::Database& sqlite) {
      for (const auto& [key, edit] : changes) writeSetting(sqlite, key, edit(readSetting(sqlite, key)));
    });
  } catch (const Error&) {
    return;
  }
  lock.lock();
  unwritten_.erase(unwritten_.begin(), unwritten_.begin() + std::ssize(changes));
}

}  // namespace parlor
