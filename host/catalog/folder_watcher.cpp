#include "catalog/folder_watcher.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>

namespace parlor {

FolderWatcher::FolderWatcher(Catalog& catalog)
    : catalog_(catalog),
      events_(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK)),
      wakeUp_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

FolderWatcher::~FolderWatcher() {
  thread_.request_stop();
  ::eventfd_write(wakeUp_.get(), 1);
}

void FolderWatcher::run(const std::stop_token& stop) {
  constexpr int quietMilliseconds = 100;
  constexpr std::chrono::milliseconds longestDelay(400);
  constexpr int withoutInotifyMilliseconds = 700;
  while (!stop.stop_requested()) {
    watchFolders();  // before looking, so that nothing can slip in between
    catalog_.refresh();
    watchFolders();  // again, for the folders of links that were just found
    waitForChange(events_ ? -1 : withoutInotifyMilliseconds);
    const auto latest = std::chrono::steady_clock::now() + longestDelay;
    while (!stop.stop_requested() && std::chrono::steady_clock::now() < latest && waitForChange(quietMilliseconds))
      continue;
  }
}

void FolderWatcher::watchFolders() {
  constexpr std::uint32_t arrivals = IN_CREATE | IN_MOVED_TO | IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR | IN_MASK_ADD;
  constexpr std::uint32_t changes = arrivals | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_DELETE | IN_MOVED_FROM;
  std::set<int> watches;
  for (Path folder : catalog_.watchedFolders()) {
    int watch = ::inotify_add_watch(events_.get(), folder.c_str(), changes);
    // For a folder that is missing, the nearest one above it tells when it may have come.
    while (watch < 0 && folder.has_relative_path()) {
      folder = folder.parent_path();
      watch = ::inotify_add_watch(events_.get(), folder.c_str(), arrivals);
    }
    watches.insert(watch);
  }
  for (const int watch : std::exchange(watches_, watches))
    if (!watches_.contains(watch)) ::inotify_rm_watch(events_.get(), watch);
}

bool FolderWatcher::waitForChange(int milliseconds) {
  std::array<pollfd, 2> sources{{{events_.get(), POLLIN, 0}, {wakeUp_.get(), POLLIN, 0}}};
  if (::poll(sources.data(), sources.size(), milliseconds) <= 0) return false;
  std::array<char, 16'384> ignored;
  for (const pollfd& source : sources)
    while (::read(source.fd, ignored.data(), ignored.size()) > 0) continue;
  return true;
}

}  // namespace parlor
