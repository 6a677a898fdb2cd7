#pragma once

#include "app/saver.hpp"
#include "app/session.hpp"
#include "support/loop.hpp"
#include "support/product.hpp"

namespace parlor::test {

/// One launch of Parlor, without its window. Each action waits until it is done, and stored if that can be.
class Sitting {
 public:
  explicit Sitting(const Scratch& home);

  Match& match() const { return *session.match(); }
  std::string moves() const { return movesOf(match().state()); }
  SavedMatch saved() { return session.autosave().current()->saved(); }
  std::vector<HistoryEntry> history() { return settle().profile->archive.history(); }

  Sitting& settle();
  Sitting& resume();
  Sitting& pick(const std::string& game);
  Sitting& newGame(const parlor::Setup& setup);
  /// A new match for two humans.
  Sitting& begin(const std::string& game, const Settings& options = {}) {
    return pick(game).newGame({options, twoHumans});
  }
  Sitting& play(const std::string& names);
  Sitting& undo();
  /// Through a file.
  Sitting& open(const SavedMatch& match);
  Sitting& adopt(const RulesClient& rules, const SavedMatch& match);
  /// The newest entry of History with this id.
  Sitting& reopen(const std::string& id);
  /// Returns whether the file was written.
  bool save(const Path& file, Saver::Replace replace = Saver::Replace::ownFileOnly);

  Loop loop;
  std::shared_ptr<Profile> profile;
  Session session;
  std::vector<std::string> problems;
  std::string warning;  ///< About storage, while it stands.

 private:
  const Scratch& home_;
  Saver saver_{loop.background()};
  Subscription subscription_;
};

}  // namespace parlor::test
