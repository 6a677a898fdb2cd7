#include "guests/table.hpp"

#include "base/text.hpp"
#include "model/secret_keys.hpp"
#include "present/dressed_view.hpp"

namespace parlor::guests {
namespace {

constexpr std::size_t mostPeople = 128;
constexpr std::size_t mostChatLines = 40;
constexpr std::chrono::milliseconds longestWaitForStorage{250};

bool isOnlyDealt(const MatchState& state) {
  const Line& line = state.timeline.line;
  return !line.empty() && line.movesIn(line.size()) == 0 && !state.assisted;
}

bool hasAPersonMovedSince(std::size_t ply, const MatchState& state) {
  const auto isAPersons = [&](const Step& step) {
    return step.player != chance && !step.automatic &&
           isPerson(state.setup.seating[static_cast<std::size_t>(step.player)].controller);
  };
  return std::ranges::any_of(state.timeline.line.steps(std::min(ply, state.timeline.cursor), state.timeline.cursor),
                             isAPersons);
}

/// The first person at the window keeps their seat. A group that has yet to form is offered all of the others.
Seating withRoomFor(std::size_t guests, Seating seating, const GameDescriptor& game) {
  const bool hasHost = std::ranges::any_of(seating, isHuman, &Occupant::controller);
  seating = fitted(seating, std::clamp(guests + (hasHost ? 1 : 0), seating.size(), game.mostSeats()));
  std::size_t wanted = guests == 0 ? seating.size() : guests;
  const auto host = std::ranges::find_if(seating, isHuman, &Occupant::controller);
  for (auto seat = seating.begin(); seat != seating.end() && wanted > 0; ++seat) {
    if (seat == host) continue;
    *seat = {Guest{}, seat->side};
    --wanted;
  }
  return seating;
}

}  // namespace

Table::Table(Session& session, Preferences& preferences, Background& background, TableRecord record, bool fixedDice)
    : session_(session),
      preferences_(preferences),
      record_(std::move(record)),
      fixedDice_(fixedDice),
      storing_(background),
      sessionEvents_(session.subscribe([this](const SessionEvent& event) {
        if (std::holds_alternative<MatchReplaced>(event)) matchOpened();
      })) {
  session_.keepChanceSecret(true);
  matchOpened();
}

void Table::matchOpened() {
  Match* next = session_.match();
  isSeated_ = false;
  undoRequest_.reset();
  matchEvents_ = next == nullptr ? nullptr : next->subscribe([this](const MatchEvent& event) { handle(event); });
  if (next == nullptr) return changed();

  const MatchState& state = next->state();
  const bool isOurs = session_.autosave().current()->identity.id == record_.match;
  const bool keepsSeed = std::exchange(fixedDice_, false) || (isOurs && record_.chanceKey.empty());
  const Seating seating = seatingFor(*next, isOurs);
  // A seed is too short to keep a deal secret.
  const bool wasDealtBySeed =
      !isOurs && !keepsSeed && next->game().hasSecrets && state.chanceKey.empty() && isOnlyDealt(state);
  if (seating.size() != state.setup.seating.size() || wasDealtBySeed) {
    session_.newGame({state.setup.options, seating});
    return changed();
  }

  if (!isOurs) {
    record_.chanceKey = keepsSeed ? "" : state.chanceKey.empty() ? freshSecret(bitsInAChanceKey) : state.chanceKey;
    record_.isCounted = next->snapshot().isOver();
  }
  record_.match = session_.autosave().current()->identity.id;
  record_.guestSeats.clear();
  next->share({record_.chanceKey, record_.allowsHints});
  for (std::size_t seat = 0; seat < seating.size(); ++seat) {
    if (isGuest(seating[seat])) record_.guestSeats.push_back(static_cast<Player>(seat));
    next->reseat(static_cast<Player>(seat), seating[seat].controller, seating[seat].name);
  }
  isSeated_ = true;
  changed();
}

// People keep their seats where the new match has them for guests, and the rest take those that are left.
Seating Table::seatingFor(const Match& next, bool isOurs) {
  Seating seating = next.state().setup.seating;
  const auto isForAGuest = [&](Player seat) {
    return seat >= 0 && seat < std::ssize(seating) && isGuest(seating[static_cast<std::size_t>(seat)]);
  };
  for (const Player seat : isOurs ? record_.guestSeats : std::vector<Player>())
    if (seat >= 0 && seat < std::ssize(seating)) seating[static_cast<std::size_t>(seat)].controller = Guest{};
  const bool hasGuests = std::ranges::any_of(seating, isGuest);
  for (Occupant& occupant : seating)
    if (isHuman(occupant.controller) && !record_.isOpenInWindow) occupant.controller = Guest{};
  if (!isOurs && !hasGuests && (record_.isOpenInWindow || !record_.people.empty()))
    seating = withRoomFor(static_cast<std::size_t>(std::ranges::count_if(record_.people, &Person::wantsToPlay)),
                          seating, next.game());

  for (Person& person : record_.people)
    if (!isForAGuest(person.seat)) person.seat = nobody;
  for (Player seat = 0; seat < std::ssize(seating); ++seat) {
    // A match that was stored has forgotten which of its names were guests'.
    std::string& name = seating[static_cast<std::size_t>(seat)].name;
    if (!isOurs && std::ranges::count(record_.people, name, &Person::name) > 0) name.clear();
    if (!isForAGuest(seat)) continue;
    const auto isWaiting = [](const Person& person) { return person.wantsToPlay && person.seat == nobody; };
    if (const auto waiting = std::ranges::find_if(record_.people, isWaiting);
        !isOurs && personAt(seat) == nullptr && waiting != record_.people.end())
      waiting->seat = seat;
    if (const Person* person = personAt(seat)) name = person->name;
  }
  return seating;
}

void Table::handle(const MatchEvent& event) {
  if (!isSeated_ || std::holds_alternative<ThinkingAdvanced>(event)) return;
  if (const auto* failure = std::get_if<GameFailed>(&event)) tell(failure->how);
  if (std::holds_alternative<PositionChanged>(event)) {
    if (undoRequest_ && hasAPersonMovedSince(undoRequest_->ply, openMatch().state())) undoRequest_.reset();
    countResult();
  }
  // A match that branches gets a new id.
  const std::string& id = session_.autosave().current()->identity.id;
  if (std::exchange(record_.match, id) != id) return changed();
  events_.publish(TableChanged{});
}

void Table::countResult() {
  const Standings& standings = openMatch().snapshot().standings;
  if (standings.empty() || std::exchange(record_.isCounted, true)) return;
  for (Player seat = 0; seat < std::ssize(standings); ++seat)
    record_.wins[nameAt(seat)] += standings[static_cast<std::size_t>(seat)].outcome == Outcome::win ? 1 : 0;
  changed();
}

const Person* Table::find(std::string_view token) const {
  const auto found =
      std::ranges::find_if(record_.people, [&](const Person& person) { return isSameSecret(person.token, token); });
  return found == record_.people.end() ? nullptr : &*found;
}

const Person* Table::personAt(Player seat) const {
  const auto found = std::ranges::find(record_.people, seat, &Person::seat);
  return seat == nobody || found == record_.people.end() ? nullptr : &*found;
}

std::optional<Player> Table::freeSeat() const {
  const auto free = std::ranges::find_if(record_.guestSeats, [this](Player seat) { return personAt(seat) == nullptr; });
  return match() == nullptr || free == record_.guestSeats.end() ? std::nullopt : std::optional(*free);
}

std::vector<Player> Table::seatsAtWindow() const {
  return match() == nullptr ? std::vector<Player>() : humansIn(match()->state().setup.seating);
}

std::string Table::nameAt(Player seat) const {
  return sidesOf(openMatch().game(), openMatch().state().setup.seating).at(static_cast<std::size_t>(seat)).name;
}

std::string Table::welcome(const std::string& name) {
  const std::string given = playerName(name);
  if (given.empty()) throw Error(tr("Type your name first"));
  if (record_.people.size() >= mostPeople)
    std::erase_if(record_.people, [this](const Person& person) { return person.seat == nobody && !isPresent(person); });
  // Two of one name could not be told apart, in the chat or the tally.
  const auto isTaken = [this](const std::string& wanted) {
    const auto hasIt = [&](Player seat) { return nameAt(seat) == wanted; };
    return std::ranges::count(record_.people, wanted, &Person::name) > 0 || std::ranges::any_of(seatsAtWindow(), hasIt);
  };
  std::string unique = given;
  for (int number = 2; isTaken(unique); ++number)
    unique = fmt::format("{} {}", given.size() < longestName - 4 ? given : oneLine(given, longestName - 8), number);
  record_.people.push_back({freshSecret(bitsInALink), unique});
  std::string token = record_.people.back().token;
  tell(tr("{} has joined", unique));
  return token;
}

void Table::offerSeat(const std::string& token) {
  const auto person = std::ranges::find(record_.people, token, &Person::token);
  if (person == record_.people.end() || person->seat != nobody) return;
  person->wantsToPlay = true;
  if (const std::optional<Player> seat = freeSeat()) {
    person->seat = *seat;
    openMatch().reseat(*seat, Guest{}, person->name);
  }
  changed();
}

void Table::setPresent(const std::string& token, bool present) {
  if (present)
    present_.insert(token);
  else if (const auto one = present_.find(token); one != present_.end())
    present_.erase(one);
  events_.publish(TableChanged{});
}

void Table::say(const std::string& name, std::string_view text) {
  const ChatLine line{name, trimmed(oneLine(text, 8 * longestChatLine))};
  if (!name.empty() && characterCount(line.text) > longestChatLine)
    throw Error(tr("A line of chat may be at most {} characters long", longestChatLine));
  if (line.text.empty()) return;
  if (record_.chat.size() >= mostChatLines) record_.chat.erase(record_.chat.begin());
  record_.chat.push_back(line);
  events_.publish(Said{line});
  changed();
}

void Table::askToUndo(Player seat) {
  const Match& open = openMatch();
  if (!open.lastTurnOf(seat)) throw Error(tr("You have no move to take back"));
  if (undoRequest_) throw Error(tr("{} has already asked to undo", nameAt(undoRequest_->asker)));
  const Seating& seating = open.state().setup.seating;
  undoRequest_ = {seat, open.ply(), {}};
  for (Player other = 0; other < std::ssize(seating); ++other) {
    const bool isAtWindow = isHuman(seating[static_cast<std::size_t>(other)].controller);
    const bool isBesideAsker = isAtWindow && isHuman(seating[static_cast<std::size_t>(seat)].controller);
    if (other != seat && !isBesideAsker && (isAtWindow || personAt(other) != nullptr))
      undoRequest_->undecided.insert(other);
  }
  undoIfAgreed();
}

void Table::answerUndo(Player seat, bool agrees) {
  if (!undoRequest_ || undoRequest_->undecided.erase(seat) == 0) return;
  if (agrees) return undoIfAgreed();
  undoRequest_.reset();
  tell(tr("{} would rather play on", nameAt(seat)));
}

void Table::undoIfAgreed() {
  if (!undoRequest_ || !undoRequest_->undecided.empty()) return events_.publish(TableChanged{});
  const Player asker = undoRequest_->asker;
  undoRequest_.reset();
  openMatch().undoFor(asker);
  tell(tr("{} took back a move", nameAt(asker)));
}

void Table::resign(Player seat) {
  Match& open = openMatch();
  if (open.snapshot().isOver()) throw Error(tr("The game is over"));
  const std::string name = nameAt(seat);
  if (open.state().setup.seating.size() <= 2) {
    open.resign(seat);
    return tell(tr("{} resigned", name));
  }
  giveSeat(seat, Level::medium);
  tell(tr("{} resigned, and the computer plays on", name));
}

void Table::playAgain(std::optional<Move> firstMove) {
  if (!session_.isOpening()) session_.newGame(openMatch().state().setup, firstMove);
}

void Table::remove(const std::string& token) {
  const Person* person = find(token);
  if (person == nullptr) return;
  const std::string name = person->name;
  if (person->seat != nobody && match() != nullptr) giveSeat(person->seat, Guest{});
  std::erase_if(record_.people, [&](const Person& other) { return other.token == token; });
  tell(tr("{} was asked to leave", name));
}

void Table::giveSeat(Player seat, const Controller& controller) {
  for (Person& person : record_.people)
    if (person.seat == seat) person.seat = nobody;
  std::erase(record_.guestSeats, seat);
  if (std::holds_alternative<Guest>(controller))
    record_.guestSeats.insert(std::ranges::upper_bound(record_.guestSeats, seat), seat);
  undoRequest_.reset();
  openMatch().reseat(seat, controller, "");
  changed();
}

void Table::allowHints(bool allowed) {
  record_.allowsHints = allowed;
  if (match() != nullptr) match()->share({record_.chanceKey, allowed});
  tell(allowed ? tr("Hints are allowed") : tr("Hints are off"));
}

void Table::close(bool forget) {
  record_.isOpenInWindow = false;
  storeTable(preferences_, forget ? std::nullopt : std::optional(record_));
  session_.keepChanceSecret(false);
  sessionEvents_.reset();
  matchEvents_.reset();
  Match* open = match();
  isSeated_ = false;
  if (open == nullptr || !forget) return;
  open->stopSharing();
  for (const Player seat : record_.guestSeats)
    open->reseat(seat, Human{}, open->state().setup.seating.at(static_cast<std::size_t>(seat)).name);
}

void Table::changed() {
  if (storeTable(preferences_, record_)) awaitStorage();
  events_.publish(TableChanged{});
}

// Later changes share the first one's limit, so that a stalled disk cannot stop the game.
void Table::awaitStorage() {
  if (!isBeingStored()) endOfWait_ = std::chrono::steady_clock::now() + longestWaitForStorage;
  storing_.start([written = preferences_.written(),
                  end = endOfWait_](const Progress& /*progress*/) { return written.wait_until(end); },
                 [this](std::future_status /*status*/) { events_.publish(TableChanged{}); }, {});
}

Match& Table::openMatch() const {
  if (match() == nullptr) throw Error(tr("No game is open at the moment"));
  return *match();
}

}  // namespace parlor::guests
