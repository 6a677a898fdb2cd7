#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <thread>

#include "library/listing.hpp"
#include "library/scan_cache.hpp"
#include "platform/folder_watcher.hpp"
#include "rules/plugin.hpp"

namespace parlor {

/// Finds plugin files, and loads each in a runner of its own to learn what it holds. It works in the
/// background, several files at a time, so one that hangs holds up no other. Any thread may call it, but
/// only `listing`, `setListener` and `policy` are sure never to wait for a disk.
class Catalog {
 public:
  /// `folders` come best first. An empty `cache` means none.
  Catalog(std::vector<Path> folders, Path cache, RunnerPolicy policy);
  ~Catalog();

  /// `listener` is called, on any thread, when the listing may have changed. It must not call back.
  void setListener(std::function<void()> listener);
  void setDisabled(std::set<Path> files);
  /// Adds one file from anywhere, ahead of all folders.
  void pin(const Path& file);

  /// Looks at the folders again, and starts on whatever is new or changed.
  void refresh();
  /// Waits until every file is known. Throws Cancelled if stopped.
  Listing complete(const std::stop_token& stop = {});
  /// Finds a game, or throws an Error that lists those there are. With `certain`, it first waits for every
  /// file that could hide the one found; without, a later listing may prefer another.
  CatalogGame locate(const std::string& id, const std::stop_token& stop = {}, bool certain = false);
  /// Drops what was learned of a file, so that it gets another try.
  void forget(const Path& file);

  Listing listing() const;
  /// Refreshes the catalog now and whenever its folders change, for as long as the result lives.
  std::unique_ptr<FolderWatcher> watch();
  const RunnerPolicy& policy() const { return policy_; }

 private:
  struct Found {
    Path path;
    FileStamp stamp;
    bool operator==(const Found&) const = default;
  };

  std::vector<Path> watchedFolders() const;
  void findFiles();
  void publish();
  bool isKnown(const Found& file) const;
  void startProbing(const std::function<bool(const Found&)>& wanted);
  void work(const std::stop_token& stop);
  Listing makeListing() const;
  void waitForProbes(std::unique_lock<std::mutex>& lock, const std::stop_token& stop,
                     const std::function<bool()>& enough);

  const std::vector<Path> folders_;
  const Path cache_;
  const RunnerPolicy policy_;

  mutable std::mutex publishing_;  // held only for moments, unlike the other
  Listing published_;
  std::function<void()> listener_;

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<Path> pinned_;
  std::set<Path> disabled_;
  std::vector<Found> files_;
  Probes probes_;
  bool unsaved_ = false;
  std::deque<Found> queue_;
  std::vector<Found> inHand_;
  std::vector<std::jthread> workers_;
};

}  // namespace parlor
