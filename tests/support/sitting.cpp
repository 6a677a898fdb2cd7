#include "support/sitting.hpp"

#include "storage/save_file.hpp"

namespace parlor::test {
namespace {

Places withExamples(Places places) {
  places.pluginPath = {places.examples()};
  return places;
}

}  // namespace

Sitting::Sitting(const Scratch& home)
    : profile(std::make_shared<Profile>(withExamples(home.places()), runners(2))),
      session(profile, {1, {}}, loop.background()),
      home_(home),
      subscription_(session.subscribe([this](const SessionEvent& event) {
        if (const auto* failure = std::get_if<OpeningFailed>(&event)) problems.push_back(failure->problem);
        if (const auto* replaced = std::get_if<DatabaseReplaced>(&event)) problems.push_back(replaced->notice);
        if (const auto* storage = std::get_if<StorageWarning>(&event)) warning = storage->text;
      })) {}

Sitting& Sitting::settle() {
  const bool settled = loop.until([&] {
    return !session.isOpening() && !session.autosave().isWriting() && (session.match() == nullptr || !match().isBusy());
  });
  if (!settled) throw Error("the session never came to rest");
  return *this;
}

Sitting& Sitting::resume() {
  session.resumeLast();
  return settle();
}

Sitting& Sitting::pick(const std::string& game) {
  session.pickGame(game);
  return settle();
}

Sitting& Sitting::newGame(const parlor::Setup& setup) {
  session.newGame(setup);
  return settle();
}

Sitting& Sitting::play(const std::string& names) {
  for (const std::string& name : splitList(names)) {
    match().submit(match().snapshot().toMove, match().ply(), name);
    settle();
  }
  return *this;
}

Sitting& Sitting::undo() {
  session.undo();
  return settle();
}

Sitting& Sitting::open(const SavedMatch& match) {
  session.openFile(home_.write(freshMatchId() + ".parlor", formatSave(match)));
  return settle();
}

Sitting& Sitting::adopt(const RulesClient& rules, const SavedMatch& match) {
  session.adopt(MatchLoader(profile, {}).import(rules, match));
  return settle();
}

Sitting& Sitting::reopen(const std::string& id) {
  const std::vector<HistoryEntry> entries = history();
  const auto entry = std::ranges::find(entries, id, &HistoryEntry::id);
  if (entry == entries.end()) throw Error("History lacks the match");
  session.openFromHistory(*entry);
  return settle();
}

bool Sitting::save(const Path& file, Saver::Replace replace) {
  std::optional<bool> written;
  saver_.save(session.autosave().current(), file, replace,
              [&](const SaveOutcome& outcome) { written = std::holds_alternative<Saved>(outcome); });
  loop.until([&] { return written.has_value(); });
  return written.value_or(false);
}

}  // namespace parlor::test
