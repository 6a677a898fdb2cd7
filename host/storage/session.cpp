#include "storage/session.hpp"

#include "core/text.hpp"

namespace parlor {
namespace {

constexpr const char* lastGameKey = "last-game";

std::string matchKey(const std::string& game) { return "match:" + game; }

/// A new match like `record`, with the default options if the game no longer takes its own.
Opening beginAnew(const Referee& referee, const MatchRecord& record, const Attention& attention) {
  try {
    return openMatch(referee, seeded({record.game, record.setup}), attention);
  } catch (const Error&) {
    return openMatch(referee, seeded({record.game, {{}, record.setup.players}}), attention);
  }
}

}  // namespace

Session::Session(Catalog& catalog, Database& database, MachinePolicy machines, Dispatcher dispatcher,
                 SessionObserver& observer)
    : catalog_(catalog),
      archive_(database),
      preferences_(database),
      machines_(machines),
      dispatcher_(std::move(dispatcher)),
      observer_(observer),
      opening_(dispatcher_) {}

bool Session::resumeLast() {
  std::optional<StoredMatch> stored = currentMatchOf(preferences_.text(lastGameKey));
  if (stored) resume(std::move(*stored), std::nullopt);
  return stored.has_value();
}

void Session::pickGame(const std::string& id, const std::optional<Referee>& loaded) {
  if (match_ && match_->game().id == id && !match_->snapshot().result) return opening_.cancel();
  std::optional<StoredMatch> stored = currentMatchOf(id);
  if (stored && !stored->over) return resume(std::move(*stored), loaded);
  open({{id, stored ? stored->record.setup : Setup{}}, tr("The game could not be started"), true, loaded, [this] {
          beforeNewGame_.clear();
        }});
}

void Session::resume(StoredMatch stored, const std::optional<Referee>& loaded) {
  const std::string failure = tr("Your match of {} is kept in History, but could not be resumed", stored.record.game);
  open({std::move(stored.record), failure, true, loaded, [this] { beforeNewGame_.clear(); }});
}

void Session::newGame(const Setup& setup, std::optional<Move> firstMove) {
  if (!match_) return;
  open({.record = {match_->game().id, setup},
        .failure = tr("A new game could not be started"),
        .orBeginAnew = setup == match_->record().setup,
        .then = [this, firstMove, before = match_->record()] {
          if (!before.wholeLine().empty() || before.setup != match_->record().setup) beforeNewGame_.push_back(before);
          if (const NamedMove* move = firstMove ? match_->snapshot().find(*firstMove) : nullptr)
            match_->play(move->name);
        }});
}

void Session::openRecord(MatchRecord record, const std::string& source) {
  open({.record = withUnusedId(std::move(record)), .failure = source, .then = [this] { beforeNewGame_.clear(); }});
}

void Session::adopt(Opening opening) {
  opening.record = withUnusedId(std::move(opening.record));
  const FileStamp stamp = stampOf(opening.referee.plugin().file());
  install({std::move(opening), stamp, {}});
}

void Session::openFromHistory(const std::string& id) {
  const std::string failure = tr("That match is kept, but could not be opened");
  try {
    if (std::optional<StoredMatch> stored = archive_.loadFinished(id))
      open({.record = std::move(stored->record), .failure = failure, .then = [this] { beforeNewGame_.clear(); }});
  } catch (const Error& error) {
    observer_.problemArose(failure + ": " + error.what());
  }
}

void Session::leave() {
  opening_.cancel();
  beforeNewGame_.clear();
  preferences_.setText(lastGameKey, {});
  const std::unique_ptr<Match> old = std::move(match_);
  observer_.matchReplaced(false);
}

bool Session::canUndo() const { return match_ && (match_->canUndo() || !beforeNewGame_.empty()); }

void Session::undo() {
  if (!canUndo()) return;
  if (match_->canUndo()) return match_->undo();
  open({.record = beforeNewGame_.back(), .failure = tr("The last match could not be brought back"), .then = [this] {
          beforeNewGame_.pop_back();
        }});
}

void Session::followPlugin() {
  if (!match_ || isOpening()) return;
  const Listing listing = catalog_.listing();
  const Path& file = match_->referee().plugin().file();
  const auto own = std::ranges::find(listing.files, file, &CatalogFile::path);
  // While its file is half written, another file with the same id must not take the match over.
  const bool unsettled = own != listing.files.end() &&
                         (own->state == CatalogFile::State::scanning || own->state == CatalogFile::State::failed);
  const CatalogGame* game = listing.find(match_->game().id);
  if (unsettled || game == nullptr || std::exchange(triedStamp_, game->stamp) == game->stamp) return;
  open({.record = match_->record(),
        .failure = tr("{} has changed, but this match plays on with the old version until Game > New", game->info.name),
        .reloads = true});
}

std::optional<StoredMatch> Session::currentMatchOf(const std::string& game) {
  try {
    return archive_.load(preferences_.text(matchKey(game)));
  } catch (const Error& error) {
    observer_.problemArose(tr("Your match of {} is kept, but could not be read: {}", game, error.what()));
    return std::nullopt;
  }
}

// An old save of a match that has gone on since must not overwrite it.
MatchRecord Session::withUnusedId(MatchRecord record) {
  try {
    const std::optional<StoredMatch> stored = archive_.load(record.id);
    if (!stored || (stored->record.game == record.game && stored->record.wholeLine() == record.wholeLine()))
      return record;
  } catch (const Error&) {
    // Unreadable, and all the more to be left alone.
  }
  record.id = freshMatchId();
  return record;
}

void Session::open(const Plan& plan) {
  const bool sameGame = match_ && match_->game().id == plan.record.game;
  const bool reloads = plan.reloads;
  const std::optional<Referee> current = sameGame ? std::optional(match_->referee()) : std::nullopt;
  const auto load = [&catalog = catalog_, plan, current, stamp = pluginStamp_](const Attention& attention) {
    // A game whose file has gone can still be played again, from the sealed copy.
    const Listing listing = catalog.listing();
    const CatalogGame* listed = listing.find(plan.record.game);
    const bool unchanged = current && (listed == nullptr || listed->stamp == stamp);
    const CatalogGame found = unchanged ? CatalogGame{{}, {}, stamp} : catalog.locate(plan.record.game, attention.stop);
    const Referee referee = unchanged      ? *current
                            : plan.referee ? *plan.referee
                                           : Referee::open(found.file, found.info.id, catalog.policy(), attention);
    try {
      return Loaded{openMatch(referee, seeded(plan.record), attention), found.stamp, {}};
    } catch (const Error& error) {
      if (!plan.orBeginAnew) throw;
      const std::string problem = plan.record.moves.empty() ? "" : plan.failure + ": " + error.what();
      return Loaded{beginAnew(referee, plan.record, attention), found.stamp, problem};
    }
  };
  opening_.start(
      load,
      [this, reloads, then = plan.then, asOf = reloads ? match_->record() : MatchRecord{}](Loaded loaded) {
        if (reloads && match_->record() != asOf) {  // A move was made while the new code was loading.
          triedStamp_ = pluginStamp_;
          return followPlugin();
        }
        install(std::move(loaded), reloads);
        if (then) then();
        followPlugin();  // It may have changed again meanwhile.
      },
      [this, failure = plan.failure](const Trouble& trouble) {
        observer_.problemArose(failure + ": " + trouble.text);
      });
  opening_.hurry();
}

void Session::install(Loaded loaded, bool reloaded) {
  const std::unique_ptr<Match> old =
      std::exchange(match_, seatPlayers(std::move(loaded.opening), machines_, dispatcher_));
  pluginStamp_ = triedStamp_ = loaded.stamp;
  finishedLine_ = match_->snapshot().result ? match_->record().moves : std::vector<std::string>();
  match_->addObserver(*this);
  const std::string replaced = preferences_.text(matchKey(match_->game().id));
  store(false);
  if (!replaced.empty() && replaced != match_->record().id) archive_.release(replaced);
  observer_.matchReplaced(reloaded);
  match_->start();
  if (!loaded.problem.empty()) observer_.problemArose(loaded.problem);
}

void Session::positionChanged(Change change) {
  // Another ending to a finished match is another match, and the first stays in History.
  const std::vector<std::string>& moves = match_->record().moves;
  if (change == Change::moved && !finishedLine_.empty() &&
      std::ranges::mismatch(moves, finishedLine_).in1 != moves.end()) {
    finishedLine_.clear();
    match_->takeNewId();
  }
  store(change == Change::moved);
}

void Session::turnChanged() {
  if (match_->record().assisted != storedAsAssisted_) store(false);
}

void Session::store(bool justMoved) {
  const MatchRecord& record = match_->record();
  const std::optional<Outcomes>& result = match_->snapshot().result;
  const auto keep = [&] {
    return archive_.keep(record, result.has_value(), justMoved ? result : std::nullopt, match_->players().size());
  };
  storedAsAssisted_ = record.assisted;
  Archive::Kept kept = keep();
  if (kept == Archive::Kept::changedElsewhere) {  // Another window has played on, so the two part ways.
    match_->takeNewId();
    kept = keep();
  }
  if (kept != Archive::Kept::yes) return;
  preferences_.setText(matchKey(record.game), record.id);
  preferences_.setText(lastGameKey, record.game);
}

}  // namespace parlor
