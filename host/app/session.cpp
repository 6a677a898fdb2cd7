#include "app/session.hpp"

#include "base/text.hpp"

namespace parlor {

Session::Session(std::shared_ptr<Profile> profile, MachinePolicy machines, Background& background)
    : profile_(std::move(profile)),
      machines_(machines),
      background_(background),
      autosave_(profile_, background, [this](const std::string& text) { events_.publish(StorageWarning{text}); }) {
  profile_->setListener([this, dispatch = background_.dispatcher(alive_.token())](const std::string& notice) {
    dispatch([this, notice] {
      autosave_.storeAgain();
      events_.publish(DatabaseReplaced{notice});
    });
  });
}

Session::~Session() { profile_->setListener({}); }

void Session::pickGame(const std::string& id, const std::optional<RulesClient>& loaded) {
  if (match_ && match_->game().id == id && !match_->snapshot().isOver()) return opening_.cancel();
  Autosave::Tracked newest;
  for (const Autosave::Tracked& unstored : autosave_.unstored())
    if (unstored->latest.game == id) newest = unstored;
  if (!newest) return open({.source = source::Game{id, profile_->preferences.playerNames()}, .rules = loaded});
  if (newest->latest.timeline.isOver()) return open({source::NewMatch{id, newest->latest.setup, true}});
  reopen(newest, Purpose::visit, tr("Your match of {} could not be resumed", id));
}

void Session::newGame(const Setup& setup, std::optional<Move> firstMove) {
  if (!match_) return;
  const bool unchanged = setup == match_->state().setup;
  const source::NewMatch next{match_->game().id, unchanged ? follower_.withoutOldDefaults(setup) : setup, unchanged};
  open({next, Purpose::newGame, {}, firstMove});
}

void Session::changeSetup(const Setup& setup) {
  if (!match_) return;
  Setup renamed = match_->state().setup;
  std::vector<std::string> humans;
  for (std::size_t seat = 0; seat < setup.seating.size(); ++seat) {
    if (seat < renamed.seating.size()) renamed.seating[seat].name = setup.seating[seat].name;
    if (isHuman(setup.seating[seat].controller)) humans.push_back(setup.seating[seat].name);
  }
  if (namesOf(setup.seating) != namesOf(match_->state().setup.seating)) profile_->preferences.setPlayerNames(humans);
  if (renamed == setup)
    match_->rename(namesOf(setup.seating));
  else
    newGame(setup);
}

void Session::openText(std::string text) {
  std::optional<SavedMatch> inHand;
  if (match_) inHand = {match_->game().id, match_->state().setup};
  open({source::Pasted{std::move(text), std::move(inHand)}});
}

void Session::openFromHistory(const HistoryEntry& entry) {
  std::vector<Autosave::Tracked> known = autosave_.unstored();
  const auto newer = std::ranges::find(known, entry.id, [](const auto& match) { return match->identity.id; });
  if (entry.outcome || newer == known.end()) return open({source::History{entry.id, entry.outcome.has_value()}});
  reopen(*newer, Purpose::visit, tr("That match is kept, but could not be opened"));
}

void Session::adopt(OpenedMatch opened) {
  opening_.cancel();
  finishOpening({}, std::move(opened));
}

void Session::leave() {
  opening_.cancel();
  beforeNewGame_.clear();
  autosave_.leave();
  replaceMatch(nullptr, false);
}

bool Session::canUndo() const {
  return match_ && (match_->canUndo() || match_->isBusy() || isOpening() || !beforeNewGame_.empty());
}

void Session::undo() {
  if (!canUndo()) return;
  if (isOpening())
    ++undosAfterOpening_;
  else if (match_->canUndo() || match_->isBusy())
    match_->undo();
  else
    reopen(beforeNewGame_.back(), Purpose::undoNewGame, tr("The last match could not be brought back"));
}

void Session::followPlugin() {
  if (!match_ || isOpening()) return;
  const Listing listing = profile_->catalog.listing();
  const CatalogGame* game = follower_.findReplacement(listing, match_->rules());
  if (game == nullptr) return;
  follower_.noteDefaults(match_->game(), match_->state());
  reopen(autosave_.current(), Purpose::reload,
         tr("{} has changed, but this match plays on with the old version until Game > New", game->info.name));
}

void Session::reopen(const Autosave::Tracked& known, Purpose purpose, const std::string& failure) {
  open({source::Known{known->latest, failure}, purpose, known});
}

void Session::open(const Request& request) {
  const std::optional<RulesClient> inHand = request.rules || !match_ ? request.rules : match_->rules();
  opening_.start(
      [profile = profile_, source = request.source, inHand, secret = keepsChanceSecret_](const Progress& progress) {
        return MatchLoader(profile, progress, inHand).keepingChanceSecret(secret).open(source);
      },
      [this, request](std::optional<OpenedMatch> opened) {
        if (opened)
          finishOpening(request, std::move(*opened));
        else if (!match_)
          events_.publish(MatchReplaced{});
      },
      [this](const Error& error) {
        undosAfterOpening_ = 0;
        events_.publish(OpeningFailed{error.what()});
      });
}

void Session::finishOpening(const Request& request, OpenedMatch opened) {
  if (const auto* known = std::get_if<source::Known>(&request.source)) {
    const bool changedMeanwhile =
        request.known->latest != known->state || (request.known == autosave_.current() && match_->isBusy());
    if (changedMeanwhile) return reopen(request.known, request.purpose, known->failure);
  }
  const Autosave::Tracked tracked =
      request.known ? request.known : std::make_shared<TrackedMatch>(TrackedMatch{opened.identity, {}, opened.file});
  tracked->latest = opened.loaded.state;
  rememberForUndo(request.purpose, tracked->latest);
  autosave_.open(tracked);
  follower_.forget();
  if (request.purpose != Purpose::reload) follower_.forgetDefaults();
  replaceMatch(seatPlayers(std::move(opened.loaded), machines_, background_), request.purpose == Purpose::reload);

  match_->start([this](const MatchState& state, const Standings& ending, std::function<void()> proceed) {
    autosave_.keep(state, ending, std::move(proceed));
  });
  if (const NamedMove* move = request.firstMove ? match_->snapshot().legalMoves.find(*request.firstMove) : nullptr)
    match_->submit(match_->snapshot().toMove, match_->ply(), move->name);
  if (!opened.problem.empty()) events_.publish(OpeningFailed{opened.problem});
  for (int undos = std::exchange(undosAfterOpening_, 0); undos > 0; --undos) undo();
  followPlugin();  // It may have changed meanwhile.
}

void Session::rememberForUndo(Purpose purpose, const MatchState& next) {
  if (purpose == Purpose::visit) beforeNewGame_.clear();
  if (purpose == Purpose::undoNewGame) beforeNewGame_.pop_back();
  if (purpose != Purpose::newGame) return;
  const MatchState& old = autosave_.current()->latest;
  if (!old.timeline.line.empty() || old.setup != next.setup) beforeNewGame_.push_back(autosave_.current());
  constexpr std::size_t mostRemembered = 32;  // History has the rest.
  if (beforeNewGame_.size() > mostRemembered) beforeNewGame_.erase(beforeNewGame_.begin());
}

void Session::replaceMatch(std::unique_ptr<Match> next, bool reloaded) {
  std::unique_ptr<Match> old = std::exchange(match_, std::move(next));
  events_.publish(MatchReplaced{reloaded});
  if (!old) return;
  RulesClient rules = old->rules();
  old.reset();
  background_.discard(std::move(rules));  // Ending its runner may wait.
}

}  // namespace parlor
