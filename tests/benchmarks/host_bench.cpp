// How the host's own work grows with its input.
#include <unistd.h>

#include "benchmarks/report.hpp"
#include "catalog/folder_watcher.hpp"
#include "storage/save_file.hpp"
#include "support/product.hpp"
#include "support/system.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

double secondsToOpen(std::size_t moves) {
  const std::string save = formatSave({.game = "standoff", .moves = std::vector<std::string>(moves, "wait")});
  std::vector<double> times(9);
  for (double& time : times) time = secondsFor([&] { openMatch(referee("standoff"), parseSave(save)); });
  return median(times);
}

double secondsToNotice() {
  const Scratch home;
  Catalog catalog(home.places().pluginFolders(), {}, runners());
  const FolderWatcher watcher(catalog);
  catalog.complete();
  return secondsFor([&] {
    home.drop(pluginOf("nim"));
    eventually([&] { return catalog.listing().find("nim") != nullptr; });
  });
}

double growthOverSwitches() {
  const auto switchGames = [](int times) {
    for (int round = 0; round < times; ++round) position(round % 2 == 0 ? "chomp" : "casino-craps");
    return static_cast<double>(procFigure(::getpid(), "status", "VmRSS:"));
  };
  const double before = switchGames(20);
  return switchGames(100) / before;
}

}  // namespace

int main() {
  report("memory after 100 more switches of game / before", growthOverSwitches(), "x", "about 1");
  const double large = secondsToOpen(100'000);
  report("open a saved game of 100,000 moves", large * 1000, "ms");
  report("  / one of 10,000", large / secondsToOpen(10'000), "x", "at most 12");
  report("a dropped plugin is listed after", secondsToNotice(), "s", "at most 1");
}
