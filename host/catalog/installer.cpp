#include "catalog/installer.hpp"

#include "catalog/catalog.hpp"
#include "catalog/referee.hpp"
#include "core/text.hpp"

namespace parlor {
namespace {

std::string commandToShow(const Path& file, const std::string& game, const inspect::Route& route) {
  std::string command = "parlor show " + shellQuoted(file.string());
  if (!game.empty()) command += " --game " + game;
  for (const std::string& setting : route.settings) command += " --set " + shellQuoted(setting);
  if (!route.moves.empty()) command += " --moves=" + shellQuoted(inspect::joined(route.moves));
  return command;
}

void record(std::vector<CheckResult>& checks, const std::string& name, const std::string& failure) {
  auto check = std::ranges::find(checks, name, &CheckResult::name);
  if (check == checks.end()) check = checks.insert(check, {name});
  if (check->ok && !failure.empty()) *check = {name, false, printable(failure)};
}

Path placeFor(const Path& file, const std::vector<GameInfo>& games, const Listing& present, const Path& folder) {
  const auto isReplaced = [&](const GameInfo& old) { return std::ranges::count(games, old.id, &GameInfo::id) > 0; };
  for (const CatalogFile& other : present.files)
    if (!other.games.empty() && std::ranges::all_of(other.games, isReplaced)) return other.path;
  const bool wellNamed = file.extension() == ".so" && !file.filename().string().starts_with('.');
  const std::string stem = wellNamed ? file.stem().string() : games.front().id;
  Path place = folder / (stem + ".so");
  for (int copy = 2; std::filesystem::exists(std::filesystem::symlink_status(place)); ++copy)
    place = folder / fmt::format("{}-{}.so", stem, copy);
  return place;
}

}  // namespace

CheckReport checkPlugin(const Path& file, const RunnerPolicy& policy, std::uint64_t seed, const std::stop_token& stop) {
  CheckReport report;
  std::shared_ptr<Plugin> plugin;
  try {
    plugin = std::make_shared<Plugin>(file, RunnerPolicy{policy.program, policy.confined});
    report.games = plugin->describe({stop});
    report.bytes = plugin->bytes();
    record(report.checks, "loads", {});
  } catch (const Error& error) {
    record(report.checks, "loads", error.what());
  }
  for (const GameInfo& game : report.games) {
    const std::string named = &game == report.games.data() ? "" : game.id;
    for (const auto& [promise, flaw, route] : Referee(plugin, game).check(seed, stop))
      record(report.checks, oneLine(promise, 40),
             flaw.empty() ? "" : tr("{}. To see it: {}", oneLine(flaw), commandToShow(file, named, route)));
  }
  if (plugin) report.output = plugin->output();
  return report;
}

Installed installPlugin(const Path& file, const Path& folder, const RunnerPolicy& policy, const std::stop_token& stop) {
  const CheckReport report = checkPlugin(file, policy, 1, stop);
  for (const CheckResult& check : report.checks)
    if (!check.ok) throw Error(tr("{} was not added: {}", file.string(), check.detail));
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw Error(tr("cannot make the folder {}: {}", folder.string(), error.message()));
  const Path place = placeFor(file, report.games, Catalog({folder}, {}, policy).complete(stop), folder);
  // A link is replaced, not written through: its target is somebody's build.
  if (std::filesystem::is_symlink(place)) std::filesystem::remove(place, error);
  writeAtomically(place, report.bytes);
  return {place, report.games};
}

}  // namespace parlor
