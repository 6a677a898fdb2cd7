// How the Gateway takes what pages say. Nothing in it is trusted.
#include "guests/gateway.hpp"
#include "guests/page_json.hpp"
#include "play/remote_player.hpp"

namespace parlor::guests {
namespace {

std::string textAt(const Json& message, const char* key) { return message.at(key).get<std::string>(); }

/// Empty for a number that is no cell's.
std::string cellAt(const Json& message, const View& view) {
  const auto index = message.at("cell").get<std::size_t>();
  return index < view.cells.size() ? view.cells[index].name : "";
}

}  // namespace

void Gateway::hear(const protocol::FromServer& message) {
  if (const auto* left = std::get_if<protocol::Left>(&message)) return forget(left->connection);
  const auto& [id, text] = std::get<protocol::Heard>(message);
  if (visitors_.size() >= 2 * protocol::mostConnections && !visitors_.contains(id))
    return;  // No sound server has so many.
  const auto [entry, isNew] = visitors_.try_emplace(id, background_);
  try {
    const Json said = Json::parse(text);
    if (isNew && said.at("version") != protocolVersion)
      return dismiss(id, tr("This page is from another version of Parlor. Reload it"));
    isNew ? greet(entry->second, said) : obey(entry->second, said);
  } catch (const Json::exception&) {
    return dismiss(id, tr("Parlor did not understand a message from this page. Reload it"));
  } catch (const Error& refusal) {
    entry->second.tell(refusal.what());
  }
  refreshSoon();
}

// A page's own token always counts. That of another page of its browser counts only if that page is gone.
void Gateway::greet(Visitor& visitor, const Json& hello) {
  visitor.prefersDark = hello.value("dark", false);
  const Person* person = table_.find(hello.value("token", ""));
  if (const Person* other = table_.find(hello.value("spare", ""));
      person == nullptr && other != nullptr && !table_.isPresent(*other))
    person = other;
  if (person == nullptr) return;
  visitor.token = person->token;
  table_.setPresent(visitor.token, true);
}

void Gateway::obey(Visitor& visitor, const Json& message) {
  const std::string type = textAt(message, "type");
  if (type == "theme") {
    visitor.prefersDark = message.at("dark");
    return;
  }
  if (type == "join" && visitor.token.empty()) {
    visitor.token = table_.welcome(textAt(message, "name"));
    visitor.notice.clear();
    table_.setPresent(visitor.token, true);
  }
  const Person* person = table_.find(visitor.token);
  if (person == nullptr) throw Error(tr("Type your name first"));
  if (type == "chat") return table_.say(person->name, textAt(message, "text"));
  if (type == "join") {
    visitor.turn = 0;
    if (!message.value("watch", false)) table_.offerSeat(visitor.token);
    return;
  }
  if (person->seat != nobody && table_.match() != nullptr) return obeyPlayer(visitor, person->seat, message);
  if (type != "point" && type != "cancel") throw Error(tr("You are watching"));
}

void Gateway::obeyPlayer(Visitor& visitor, Player seat, const Json& message) {
  const std::string type = textAt(message, "type");
  if (type == "answer") return table_.answerUndo(seat, message.at("agree"));
  if (type == "choose") {
    visitor.choice = textAt(message, "label");
    return;
  }
  // What was meant for an earlier position does nothing, so that a move that is sent twice is made once.
  if (message.at("turn") != turn_ || table_.match()->isBusy()) return;
  if (type == "undo") return table_.askToUndo(seat);
  if (type == "resign") return table_.resign(seat);
  if (type == "again") return table_.match()->snapshot().isOver() ? table_.playAgain() : void();
  play(visitor, seat, message);
}

void Gateway::play(Visitor& visitor, Player seat, const Json& message) {
  const std::string type = textAt(message, "type");
  const Presentation& shown = viewFor(visitor).shown();
  const MoveComposer composer(shown.view, shown.legalMoves, visitor.choice);
  const std::vector<Button>& buttons = visitor.answers.empty() ? shown.view.buttons : visitor.answers;
  const auto button =
      type == "press" ? std::ranges::find(buttons, textAt(message, "label"), &Button::label) : buttons.end();
  if (button != buttons.end() && button->startsNextGame && button->refusal.empty() &&
      table_.match()->snapshot().isOver())
    return table_.playAgain(button->move);
  if (!isAwaited(seat) && (type == "point" || type == "cancel")) return;
  if (!isAwaited(seat)) throw Error(shown.result.empty() ? tr("It is not your turn") : tr("The game is over"));

  if (type == "click") {
    const Click click = message.value("secondary", false) ? Click::secondary : Click::primary;
    act(visitor, composer.click(visitor.selection, cellAt(message, shown.view), click));
  } else if (type == "point") {
    const std::string cell = cellAt(message, shown.view);
    const bool mayPreview = !cell.empty() && !isInTable(*cellNamed(shown.view, cell));
    preview(visitor, seat, mayPreview ? composer.click(visitor.selection, cell) : Refusal{});
  } else if (type == "key") {
    if (const std::optional<Composed> composed = composer.type(textAt(message, "key"), visitor.selection))
      return act(visitor, *composed);
    if (const Choice* choice = composer.choiceFor(textAt(message, "key"))) visitor.choice = choice->label;
  } else if (type == "cancel") {
    act(visitor, PartialMove{});
  } else if (type == "hint") {
    adviser_.value().requestHint();
  } else if (button != buttons.end()) {
    act(visitor, composer.press(*button, visitor.selection));
  }
}

void Gateway::act(Visitor& visitor, const Composed& composed) {
  visitor.notice.clear();
  visitor.answers.clear();
  visitor.previewing.cancel();
  visitor.preview.reset();
  std::visit(Overloaded{[&](const CompleteMove& move) {
                          if (auto* player = dynamic_cast<RemotePlayer*>(table_.match()->awaited()))
                            player->play(move.name, move.sequel);
                        },
                        [&](const PartialMove& partial) { visitor.selection = partial.selection; },
                        [&](const Question& question) {
                          visitor.answers = question.answers;
                          visitor.tell(question.text);
                        },
                        [&](const Refusal& refusal) { visitor.tell(refusal.reason); }},
             composed);
}

void Gateway::preview(Visitor& visitor, Player seat, const Composed& click) {
  const Match& match = *table_.match();
  visitor.previewing.cancel();
  visitor.preview.reset();
  const auto* move = std::get_if<CompleteMove>(&click);
  if (move == nullptr || (match.game().hasSecrets && !move->mayBePreviewed)) return;
  visitor.previewing.start(
      [rules = match.rules(), state = match.state(), name = move->name, seat](const Progress& progress) {
        return dressed(rules.preview(state.position(), name, progress), rules.game(), state.setup.seating, false, seat);
      },
      [this, &visitor](View view) {
        visitor.preview = std::move(view);
        refreshSoon();
      },
      [](const Error& /*error*/) { /* It is reported if the move is really made. */ });
}

void Gateway::dismiss(ConnectionId id, const std::string& reason) {
  link_->send(protocol::Dismiss{id, reason});
  forget(id);
}

void Gateway::dismissAll(const std::string& reason) {
  while (!visitors_.empty()) dismiss(visitors_.begin()->first, reason);
}

void Gateway::forget(ConnectionId id) {
  const auto visitor = visitors_.extract(id);
  if (visitor && !visitor.mapped().token.empty()) table_.setPresent(visitor.mapped().token, false);
}

}  // namespace parlor::guests
