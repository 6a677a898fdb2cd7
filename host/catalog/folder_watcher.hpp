#pragma once

#include <set>
#include <thread>

#include "catalog/catalog.hpp"

namespace parlor {

/// Refreshes a catalog now and whenever its folders change, even ones that do not exist yet or are deleted
/// and made again. It sleeps while nothing happens. Linux only.
class FolderWatcher {
 public:
  explicit FolderWatcher(Catalog& catalog);
  ~FolderWatcher();

 private:
  void run(const std::stop_token& stop);
  void watchFolders();
  bool waitForChange(int milliseconds);

  Catalog& catalog_;
  Descriptor events_;
  Descriptor wakeUp_;
  std::set<int> watches_;
  std::jthread thread_;
};

}  // namespace parlor
