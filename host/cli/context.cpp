#include "cli/context.hpp"

#include "core/text.hpp"
#include "storage/preferences.hpp"
#include "storage/save_file.hpp"

namespace parlor::cli {

Context::Context(Arguments given, std::stop_token token) : arguments(std::move(given)), stop(std::move(token)) {
  // Only the window gives a game a second chance: a command has nothing to save, and should fail quickly.
  const RunnerPolicy policy{places.runner(), !arguments.unconfined, arguments.command == "play" ? 2 : 1};
  catalog_ = std::make_unique<Catalog>(places.pluginFolders(), places.scanCache(), policy);
  Database database(
      places.database(), [](const std::string& /*problem*/) {}, Database::Access::lookOnly);
  if (std::error_code ignored; std::filesystem::exists(places.database(), ignored))
    catalog_->setDisabled(Preferences(database).disabledPlugins());
}

bool Context::subjectIsFile() {
  const std::string& subject = arguments.subject;
  if (subject.find_first_of("/.") != std::string::npos) return true;
  std::error_code ignored;
  return std::filesystem::is_regular_file(subject, ignored) && catalog_->complete(stop).find(subject) == nullptr;
}

bool Context::describesMatch() {
  return !arguments.settings.empty() || !arguments.moves.empty() || arguments.seed || !arguments.players.empty() ||
         (subjectIsFile() && looksLikeSave(arguments.subject));
}

Opening Context::openMatch() {
  const bool isFile = subjectIsFile();
  const bool isSave = isFile && looksLikeSave(arguments.subject);
  MatchRecord record =
      isSave ? readSave(arguments.subject) : MatchRecord{isFile ? arguments.gameInPlugin : arguments.subject};
  for (const auto& [key, value] : arguments.settings) record.setup.options[key] = value;
  if (arguments.seed) record.seed = arguments.seed;
  if (!arguments.moves.empty()) record.undone.clear();
  record.moves.insert(record.moves.end(), arguments.moves.begin(), arguments.moves.end());
  if (arguments.command == "play") record = seeded(std::move(record));

  try {
    Path plugin = std::filesystem::absolute(arguments.subject.empty() ? "." : arguments.subject).lexically_normal();
    if (isFile && !isSave) {
      catalog_->pin(plugin);
    } else {
      const CatalogGame game = catalog_->locate(inspect::lowerCase(record.game), stop, arguments.command != "play");
      plugin = game.file;
      record.game = game.info.id;
    }
    const Referee referee = Referee::open(plugin, record.game, catalog_->policy(), {stop});
    const std::size_t seats = referee.game().seats.size();
    if (!arguments.players.empty() && arguments.players.size() != seats)
      throw UsageError(tr("--players must name {} for {}, one for each seat, but names {}", seats, referee.game().id,
                          arguments.players.size()));
    std::ranges::copy(arguments.players, record.setup.players.begin());
    return parlor::openMatch(referee, std::move(record), {stop});
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    if (!isSave) throw;
    throw Error(arguments.subject + ": " + error.what());
  }
}

}  // namespace parlor::cli
