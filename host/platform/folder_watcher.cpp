#include "platform/folder_watcher.hpp"

#include <sys/inotify.h>

#include <array>

namespace parlor {

FolderWatcher::FolderWatcher(std::function<std::vector<Path>()> folders, std::function<void()> changed)
    : folders_(std::move(folders)),
      changed_(std::move(changed)),
      events_(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

FolderWatcher::~FolderWatcher() {
  thread_.request_stop();
  wakeUp_.ring();
}

void FolderWatcher::run(const std::stop_token& stop) {
  constexpr int quietMilliseconds = 100;
  constexpr std::chrono::milliseconds longestDelay(400);
  constexpr int pollingMilliseconds = 700;
  while (!stop.stop_requested()) {
    watchFolders();  // before looking, so that nothing can slip in between
    changed_();
    const bool allWatched = watchFolders();  // again, for folders that the look has brought to light
    waitForChange(allWatched ? forEver : pollingMilliseconds);
    const auto latest = std::chrono::steady_clock::now() + longestDelay;
    while (!stop.stop_requested() && std::chrono::steady_clock::now() < latest && waitForChange(quietMilliseconds))
      continue;
  }
}

bool FolderWatcher::watchFolders() {
  constexpr std::uint32_t arrivals = IN_CREATE | IN_MOVED_TO | IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR | IN_MASK_ADD;
  constexpr std::uint32_t changes = arrivals | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_DELETE | IN_MOVED_FROM;
  std::set<int> watches;
  for (Path folder : folders_()) {
    int watch = ::inotify_add_watch(events_.get(), folder.c_str(), changes);
    // For a folder that is missing, the nearest one above it tells when it may have come.
    while (watch < 0 && (errno == ENOENT || errno == ENOTDIR || errno == EACCES) && folder.has_relative_path()) {
      folder = folder.parent_path();
      watch = ::inotify_add_watch(events_.get(), folder.c_str(), arrivals);
    }
    watches.insert(watch);
  }
  for (const int watch : std::exchange(watches_, watches))
    if (!watches_.contains(watch)) ::inotify_rm_watch(events_.get(), watch);
  return !watches_.contains(-1);
}

bool FolderWatcher::waitForChange(int milliseconds) {
  std::array<Awaited, 2> sources{{{events_.get()}, {wakeUp_.descriptor()}}};
  if (!await(sources, milliseconds)) return false;
  while (!readSome(events_.get()).value_or("").empty()) continue;
  return true;
}

}  // namespace parlor
