#include "guests/gateway.hpp"

#include "guests/page_json.hpp"
#include "model/secret_keys.hpp"
#include "present/advice_wording.hpp"
#include "sound/synthesis.hpp"

namespace parlor::guests {
namespace {

/// One JSON object of the parts that differ from those that were sent.
std::string changesSince(Parts& sent, const Parts& parts) {
  std::string text;
  for (const auto& [name, part] : parts) {
    const std::shared_ptr<const std::string> old = std::exchange(sent[name], part);
    if (old != part && (!old || *old != *part))
      text += fmt::format("{}\"{}\":{}", text.empty() ? '{' : ',', name, *part);
  }
  return text.empty() ? text : text + '}';
}

std::string messageOf(Sound sound) {
  std::string bytes;
  for (const std::int16_t sample : samplesOf({&sound, 1}))
    bytes += {static_cast<char>(sample), static_cast<char>(static_cast<std::uint16_t>(sample) >> 8)};
  return fmt::format(R"({{"sound":{{"name":"{}","rate":{},"pcm":"{}"}}}})", nameOf(sound), samplesASecond,
                     base64Of(bytes));
}

Json controlsOf(const PageView& page, const Visitor& visitor, std::set<std::string>& pictureIds) {
  const Presentation& shown = page.shown();
  const MoveComposer composer(shown.view, shown.legalMoves, visitor.choice);
  const std::set<std::string> playable = composer.playable(visitor.selection);
  Json cells = Json::array();
  for (std::size_t index = 0; index < shown.view.cells.size() && !playable.empty(); ++index)
    if (playable.contains(shown.view.cells[index].name)) cells.push_back(index);
  Json buttons = Json::array();
  const std::vector<Button> offered = visitor.answers.empty() ? composer.buttons(visitor.selection) : visitor.answers;
  for (const Button& button : offered)
    buttons.push_back({{"label", button.label},
                       {"suggested", buttons.empty() && suggestsFirst(offered)},
                       {"usable", button.refusal.empty() && (!shown.legalMoves.empty() || button.startsNextGame)}});
  Json choices = Json::array();
  for (const Choice& choice : shown.view.choices)
    choices.push_back({{"label", choice.label},
                       {"picture", page.iconFor(choice.look, nobody, pictureIds)},
                       {"chosen", choice.label == visitor.choice}});
  return {{"buttons", buttons}, {"choices", choices}, {"cells", cells}};
}

Json playersOf(const Table& table, Player you, const PageView& page, std::set<std::string>& pictureIds) {
  Json players = Json::array();
  for (const PlayerCard& card : presentPlayers(*table.match(), you)) {
    const auto seat = static_cast<Player>(players.size());
    const Person* person = table.personAt(seat);
    players.push_back({{"name", oneLine(card.name)},
                       {"about", person != nullptr && !table.isPresent(*person) ? tr("Away") : card.description},
                       {"picture", page.iconFor(card.icon, card.side, pictureIds)},
                       {"score", card.score},
                       {"to_move", card.toMove}});
  }
  return players;
}

}  // namespace

Gateway::Gateway(Table& table, const Places& places, Descriptor listening, protocol::Admit rules,
                 Background& background)
    : table_(table),
      background_(background),
      pictures_(places.painter(), background, [this] { refreshSoon(); }),
      tableEvents_(table.subscribe([this](const TableEvent& /*event*/) {
        followMatch();
        refreshSoon();
      })),
      link_(std::make_unique<ServerLink>(
          places.server(), std::move(listening), std::move(rules), background.dispatcher(alive_.token()),
          ServerLink::Listener{[this](const protocol::FromServer& message) { hear(message); },
                               [this](const std::string& problem) { table_.say({}, problem); }})) {
  followMatch();
}

Gateway::~Gateway() { background_.discard(std::move(link_)); }

void Gateway::followMatch() {
  Match* match = table_.match();
  if (std::exchange(followed_, match) == match) return;
  ++turn_;
  ++revision_;
  moved_ = false;
  adviser_.reset();
  matchEvents_.reset();
  if (match == nullptr) return;
  if (std::exchange(game_, match->game().id) != game_) {
    pictures_.clear();
    for (auto& [id, visitor] : visitors_) visitor.sentPictures.clear();
  }
  adviser_.emplace(*match, 1, background_, [this](const AdviceRequest& hint) {
    for (auto& [id, visitor] : visitors_)
      if (isAwaited(seatOf(visitor)))
        visitor.hint = remarkOnHint({hint.progress ? std::optional(0.0) : std::nullopt, hint.advice, hint.problem});
    refreshSoon();
  });
  matchEvents_ = match->subscribe([this](const MatchEvent& event) {
    if (const auto* change = std::get_if<PositionChanged>(&event)) {
      ++turn_;
      moved_ = change->cause == PositionChanged::Cause::move;
    }
    if (std::holds_alternative<PositionChanged>(event) || std::holds_alternative<PlayersRenamed>(event)) ++revision_;
    if (const auto* refusal = std::get_if<MoveRefused>(&event))
      for (auto& [id, visitor] : visitors_)
        if (isAwaited(seatOf(visitor))) visitor.tell(refusal->reason);
  });
}

// Several changes often come together, and a page needs only the last.
void Gateway::refreshSoon() {
  if (!std::exchange(isRefreshDue_, true)) background_.dispatcher(alive_.token())([this] { refresh(); });
}

void Gateway::refresh() {
  isRefreshDue_ = false;
  // Another change follows at once.
  if (table_.isBeingStored() || (table_.match() != nullptr && table_.match()->isBusy())) return;
  std::vector<ConnectionId> removed;
  std::map<std::string, std::vector<ConnectionId>> texts;
  std::map<std::string, std::vector<ConnectionId>> pictures;
  std::map<Sound, std::vector<ConnectionId>> sounds;
  const Parts common = commonParts();
  for (auto& [id, visitor] : visitors_) {
    if (!visitor.token.empty() && table_.find(visitor.token) == nullptr) {
      removed.push_back(id);
      continue;
    }
    // A page that has only just come plays nothing.
    if (visitor.sent.contains("position") && table_.match() != nullptr && visitor.turn != turn_)
      for (const Sound sound : viewFor(visitor).sounds())
        if (visitor.sentSounds.insert(sound).second) sounds[sound].push_back(id);
    std::set<std::string> pictureIds;
    if (std::string text = changesSince(visitor.sent, partsFor(visitor, common, pictureIds)); !text.empty())
      texts[std::move(text)].push_back(id);
    for (const std::string& picture : pictureIds)
      if (pictures_.find(picture) != nullptr && visitor.sentPictures.insert(picture).second)
        pictures[picture].push_back(id);
  }
  for (auto& [sound, to] : sounds) link_->send(protocol::Deliver{std::move(to), messageOf(sound)});
  for (auto& [text, to] : texts) link_->send(protocol::Deliver{std::move(to), text});
  for (auto& [id, to] : pictures)
    link_->send(protocol::Deliver{std::move(to),
                                  fmt::format(R"({{"picture":{{"id":"{}","png":"{}"}}}})", id, *pictures_.find(id))});
  for (const ConnectionId id : removed) dismiss(id, tr("The host has asked you to leave the table"));
}

Parts Gateway::commonParts() const {
  const TableRecord& record = table_.record();
  const Match* match = table_.match();
  Json watchers = Json::array();
  for (const Person& person : record.people)
    if (person.seat == nobody && table_.isPresent(person)) watchers.push_back(person.name);
  Json chat = Json::array();
  for (const auto& [name, text] : record.chat) chat.push_back({{"name", name}, {"text", text}});
  Json tally = Json::array();
  for (const auto& [name, wins] : record.wins) tally.push_back({{"name", oneLine(name)}, {"wins", wins}});
  return {{"game", partOf({{"version", protocolVersion},
                           {"name", match == nullptr ? "" : oneLine(match->game().name)},
                           {"rules", match == nullptr ? "" : printable(match->game().rules)}})},
          {"table", partOf({{"watchers", watchers}, {"tally", tally}})},
          {"chat", partOf(chat)}};
}

Parts Gateway::partsFor(Visitor& visitor, const Parts& common, std::set<std::string>& pictureIds) {
  const Match* match = table_.match();
  const Person* person = table_.find(visitor.token);
  const Player seat = seatOf(visitor);
  const std::optional<UndoRequest>& undo = table_.undoRequest();
  const bool plays = seat != nobody && match != nullptr;
  const bool isOver = plays && match->snapshot().isOver();
  Json you{{"token", visitor.token},
           {"name", person == nullptr ? "" : person->name},
           {"seat", plays ? Json(seat) : Json()},
           {"to_move", isAwaited(seat)},
           {"may_sit", seat == nobody && table_.freeSeat()},
           {"may_undo", plays && !undo && match->lastTurnOf(seat)},
           {"may_resign", plays && !isOver},
           {"may_play_again", isOver && std::ranges::none_of(match->snapshot().view.buttons, &Button::startsNextGame)},
           {"may_hint", plays && match->allowsAdvice() && match->game().advice},
           {"question", undo && undo->undecided.contains(seat)
                            ? tr("{} would like to take back a move", oneLine(table_.nameAt(undo->asker)))
                            : ""},
           {"is_asking", undo && undo->asker == seat}};
  if (person == nullptr)
    return {{"game", common.at("game")},
            {"you", partOf(you)},
            {"notice", partOf({{"text", visitor.notice}, {"number", visitor.notices}})}};

  Parts parts = common;
  parts["you"] = partOf(you);
  if (match != nullptr) {
    const PageView& page = viewFor(visitor);
    const MoveComposer composer(page.shown().view, page.shown().legalMoves, visitor.choice);
    const SelectionMarks picks = composer.marksFor(visitor.selection);
    Overlays overlays{.selection = picks.path, .picked = picks.picked, .targets = picks.targets};
    if (visitor.preview) overlays.preview = std::make_shared<const View>(*visitor.preview);
    if (const std::optional<Advice>& hint = adviser_.value().hint().advice; hint && isAwaited(seat))
      overlays.hint = composer.cellsFor(hint->move);
    parts.insert(page.parts().begin(), page.parts().end());
    pictureIds = page.pictures();
    if (!visitor.selection.empty() || overlays.preview || !overlays.hint.empty())
      parts["marks"] = std::make_shared<const std::string>(page.marksFor(std::move(overlays), pictureIds));
    parts["controls"] = partOf(controlsOf(page, visitor, pictureIds));
    parts["players"] = partOf(playersOf(table_, seat, page, pictureIds));
  }
  parts["hint"] = partOf(oneLine(visitor.hint));
  parts["notice"] = partOf({{"text", oneLine(visitor.notice)}, {"number", visitor.notices}});
  return parts;
}

// It also brings the visitor's selection up to date.
PageView& Gateway::viewFor(Visitor& visitor) {
  const Match& match = *table_.match();
  const Player seat = seatOf(visitor);
  const Theme& theme = visitor.prefersDark ? darkTheme : lightTheme;
  CachedView& cached = views_.try_emplace({seat, visitor.prefersDark}, CachedView{{theme, pictures_}}).first->second;
  if (std::exchange(cached.revision, revision_) != revision_)
    cached.view.show(present(match, false, {seat, match.snapshot().isOver()}, seat), turn_, moved_);
  const Presentation& shown = cached.view.shown();
  if (std::exchange(visitor.turn, turn_) != turn_) {
    visitor.selection = isAwaited(seat) ? MoveComposer(shown.view, shown.legalMoves).firstSelection() : Selection();
    visitor.answers.clear();
    visitor.previewing.cancel();
    visitor.preview.reset();
    visitor.notice.clear();
    visitor.hint.clear();
  }
  const std::vector<Choice>& choices = shown.view.choices;
  if (!choices.empty() && std::ranges::count(choices, visitor.choice, &Choice::label) == 0)
    visitor.choice = choices[0].label;
  return cached.view;
}

Player Gateway::seatOf(const Visitor& visitor) const {
  const Person* person = table_.find(visitor.token);
  return person == nullptr ? nobody : person->seat;
}

bool Gateway::isAwaited(Player seat) const {
  return seat != nobody && table_.match() != nullptr && table_.match()->snapshot().toMove == seat;
}

}  // namespace parlor::guests
