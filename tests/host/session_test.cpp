#include <SQLiteCpp/SQLiteCpp.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "core/presentation.hpp"
#include "storage/save_file.hpp"
#include "storage/session.hpp"
#include "storage/statistics.hpp"
#include "support/loop.hpp"
#include "support/testing.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;

/// One launch of Parlor, without its window.
class Sitting final : SessionObserver {
 public:
  explicit Sitting(const Scratch& home)
      : catalog({home.places().userPlugins(), prefix() / "lib/parlor/plugins", home.places().examples()},
                home.places().scanCache(), runners(2)),
        database(home.places().database(), [this](const std::string& problem) { problems.push_back(problem); }),
        session(catalog, database, {1, {}}, loop.dispatcher(), *this) {}

  Match& match() const { return *session.match(); }
  std::string moves() const { return inspect::joined(match().record().moves); }

  /// Does something to the session, and waits for it to be done.
  template <class Action, class... Arguments>
  Sitting& does(Action action, const Arguments&... arguments) {
    std::invoke(action, session, arguments...);
    return settle();
  }

  Sitting& settle() {
    EXPECT_TRUE(loop.until([&] { return !session.isOpening() && (session.match() == nullptr || !match().isBusy()); }));
    return *this;
  }

  Sitting& pick(const std::string& game) { return does(&Session::pickGame, game, std::nullopt); }
  Sitting& newGame(const parlor::Setup& setup) { return does(&Session::newGame, setup, std::nullopt); }
  Sitting& begin(const std::string& game, const Settings& options = {}) {
    return pick(game).newGame({options, {human, human}});
  }

  Sitting& play(const std::string& names) {
    for (const std::string& name : splitList(names)) {
      match().play(name);
      settle();
    }
    return *this;
  }

  Loop loop;
  Names problems;
  Catalog catalog;
  Database database;
  Session session;

 private:
  void matchReplaced(bool /*reloaded*/) override {}
  void problemArose(const std::string& problem) override { problems.push_back(problem); }
};

class Storage : public testing::Test {
 protected:
  std::string resumedMoves() const { return Sitting(home_).does(&Session::resumeLast).moves(); }

  const Scratch home_;
  const Path file_ = home_.places().database();
};

const std::string xWins = "a1 a2 b1 b2 c1";

TEST_F(Storage, TheFirstLaunchHasNothingToResume) { EXPECT_FALSE(Sitting(home_).session.resumeLast()); }

TEST_F(Storage, TheNextLaunchResumesTheMatchWithItsPlayersAndItsRedo) {
  const MatchRecord left = Sitting(home_)
                               .pick("tictactoe")
                               .newGame({size(4, 5, 4), {human, human}, true})
                               .play("a1 b2 c3")
                               .does(&Session::undo)
                               .match()
                               .record();
  EXPECT_TRUE(Sitting(home_).does(&Session::resumeLast).match().record() == left);
  EXPECT_THAT(left.undone, ElementsAre("c3"));
}

TEST_F(Storage, EachGameKeepsItsOwnUnfinishedMatchAndItsOptions) {
  Sitting sitting(home_);
  sitting.begin("chomp", size(2, 2)).play("b2").begin("tictactoe").play("a1");
  EXPECT_EQ(sitting.pick("chomp").moves(), "b2");
  EXPECT_EQ(sitting.play("a1").pick("tictactoe").moves(), "a1");
  EXPECT_EQ(sitting.pick("chomp").moves(), "");
  EXPECT_EQ(sitting.match().record().setup.options, size(2, 2));
}

TEST_F(Storage, NewGameCanBeUndone) {
  Sitting sitting(home_);
  const parlor::Setup setup = sitting.begin("tictactoe").play("b2 a1").match().record().setup;
  sitting.newGame(setup).newGame(setup).play("c3").does(&Session::undo);
  EXPECT_EQ(sitting.does(&Session::undo).moves(), "b2 a1");
  EXPECT_EQ(resumedMoves(), "b2 a1");
}

TEST_F(Storage, TheLastGamesReplyNeverLandsInTheNext) {
  Sitting sitting(home_);
  sitting.pick("tictactoe").play("b2");
  std::this_thread::sleep_for(std::chrono::milliseconds(100));  // so that the reply is most likely on its way
  sitting.newGame(sitting.match().record().setup).loop.runPending();
  EXPECT_EQ(sitting.moves(), "");
}

TEST_F(Storage, AMatchCountsOnceAndAssistedOnesApart) {
  Sitting sitting(home_);
  sitting.begin("tictactoe").play(xWins).begin("tictactoe").play(xWins).begin("tictactoe").play(xWins);
  for (int again = 0; again < 3; ++again) sitting.does(&Session::undo).play("c1");
  sitting.begin("tictactoe").play("a3 " + xWins).begin("tictactoe").play("a1");
  const GameStatistics statistics = statisticsOf(sitting.session.history()).at(0);
  EXPECT_THAT(statistics.total.figures(), ElementsAre("4", "3", "1", "0", "0", "3"));
  EXPECT_EQ(statistics.levels.at(1).title(), "Two players, assisted");
  EXPECT_EQ(statistics.levels.at(1).tally.played(), 1);
}

TEST_F(Storage, ResultsAreTheHumansAndWatchedMatchesDoNotCount) {
  Sitting sitting(home_);
  for (const Controller second : {human, Controller(Level::best)}) {
    sitting.pick("chomp").newGame({size(1, 1), {Level::hard, second}});
    ASSERT_TRUE(sitting.loop.until([&] { return sitting.match().snapshot().result.has_value(); }));
  }
  const GameStatistics statistics = statisticsOf(sitting.session.history()).at(0);
  EXPECT_EQ(std::pair(statistics.total.won, statistics.total.played()), std::pair(1, 1));
  EXPECT_EQ(statistics.levels.at(0).opponent, "hard");
}

TEST_F(Storage, AFinishedMatchReopensAndAnotherEndingDoesNotReplaceIt) {
  Sitting sitting(home_);
  const std::string id = sitting.begin("tictactoe").play(xWins).match().record().id;
  EXPECT_EQ(sitting.begin("tictactoe").does(&Session::openFromHistory, id).moves(), xWins);
  sitting.does(&Session::undo).play("c3 c2");
  EXPECT_EQ(sitting.session.history().size(), 2U);
  EXPECT_EQ(sitting.does(&Session::openFromHistory, id).moves(), xWins);
}

TEST_F(Storage, AnOldSaveDoesNotOverwriteTheMatchThatWentOn) {
  Sitting sitting(home_);
  const MatchRecord saved = sitting.begin("tictactoe").play("a1").match().record();
  sitting.play("b2 c3").does(&Session::openRecord, saved, "old.parlor").play("c1");
  EXPECT_EQ(sitting.does(&Session::openFromHistory, saved.id).moves(), "a1 b2 c3");
}

TEST_F(Storage, ARecordThatDoesNotFitLeavesTheOpenMatchAsItWas) {
  Sitting sitting(home_);
  sitting.begin("tictactoe")
      .play("a1")
      .does(&Session::openRecord, MatchRecord{.game = "chomp", .moves = {"b2", "c3"}}, "bad.parlor");
  EXPECT_THAT(sitting.problems, ElementsAre(HasSubstr("bad.parlor: move 2, \"c3\", is not legal")));
  EXPECT_EQ(sitting.moves(), "a1");
}

TEST_F(Storage, TwoWindowsOnOneMatchLoseNeitherLine) {
  Sitting first(home_);
  first.begin("tictactoe").play("b2");
  Sitting second(home_);
  second.does(&Session::resumeLast).play("a1");
  first.play("c3 c1");
  second.play("a2");
  Names lines;
  for (const HistoryEntry& entry : first.session.history())
    lines.push_back(Sitting(home_).does(&Session::openFromHistory, entry.id).moves());
  EXPECT_THAT(lines, UnorderedElementsAreArray({"b2 a1 a2", "b2 c3 c1"}));
}

TEST_F(Storage, AReplacedPluginTakesTheMatchOverOnlyIfItsMovesFit) {
  home_.drop(fixture("rebuilt-1"), "game.so");
  Sitting sitting(home_);
  const auto rebuild = [&](const std::string& edition) {
    home_.drop(fixture("rebuilt-" + edition), "game.so");
    sitting.catalog.complete();
    return sitting.does(&Session::followPlugin).match().game().version;
  };
  sitting.begin("rebuilt").play("a1 c2");
  EXPECT_EQ(rebuild("2"), "2");
  EXPECT_EQ(rebuild("3"), "2");
  EXPECT_THAT(sitting.problems,
              ElementsAre(AllOf(HasSubstr("plays on with the old version"), HasSubstr("move 2, \"c2\""))));
  EXPECT_EQ(sitting.play("c1").moves(), "a1 c2 c1");
  EXPECT_EQ(sitting.newGame(sitting.match().record().setup).match().game().version, "3");
}

TEST_F(Storage, AMatchWhosePluginIsMissingOrChangedIsKept) {
  const Path plugin = home_.drop(fixture("rebuilt-1"), "game.so");
  const std::string id = Sitting(home_).begin("rebuilt").play("a1 c2").match().record().id;
  fs::remove(plugin);
  EXPECT_THAT(Sitting(home_).does(&Session::resumeLast).problems, ElementsAre(HasSubstr("unknown game \"rebuilt\"")));
  home_.drop(fixture("rebuilt-3"), "game.so");
  EXPECT_THAT(Sitting(home_).does(&Session::resumeLast).problems, ElementsAre(HasSubstr("move 2, \"c2\"")));
  home_.drop(fixture("rebuilt-1"), "game.so");
  EXPECT_EQ(Sitting(home_).does(&Session::openFromHistory, id).moves(), "a1 c2");
}

TEST_F(Storage, ANewerParlorsDatabaseIsRefusedAndLeftUntouched) {
  Sitting(home_).begin("tictactoe").play("a1");
  SQLite::Database(file_.string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
  const std::string before = readFile(file_, 64);
  EXPECT_THAT(Sitting(home_).begin("chomp").play("b2").problems, ElementsAre(HasSubstr("newer Parlor")));
  EXPECT_EQ(readFile(file_, 64), before);
}

TEST_F(Storage, ADamagedDatabaseIsSetAsideAndPlayGoesOn) {
  Sitting(home_).begin("tictactoe").play("a1");
  const std::string whole = readFile(file_, 64);
  for (const std::string& damaged :
       {std::string(5000, 'x'), whole.substr(0, 4096) + std::string(whole.size() - 4096, 'x'), whole.substr(0, 6000)}) {
    home_.write(file_, damaged);
    const Names problems = Sitting(home_).begin("chomp").play("b2").problems;
    ASSERT_THAT(problems, ElementsAre(HasSubstr("set aside as")));
    const std::size_t start = problems[0].find(file_.string());
    EXPECT_EQ(readFile(problems[0].substr(start, problems[0].rfind(", and") - start), 64), damaged);
    EXPECT_EQ(resumedMoves(), "b2");
  }
}

TEST_F(Storage, AFullDiskLosesNothingThatWasStoredAndSaysSo) {
  const Path save = home_ / "game.parlor";
  Sitting sitting(home_);
  writeSave(save, sitting.begin("tictactoe").play("a1").match().record());
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit limit{50, RLIM_INFINITY};
  ::setrlimit(RLIMIT_FSIZE, &limit);
  sitting.play("b2");
  const std::string refusal = errorOf([&] { writeSave(save, sitting.match().record()); });
  limit.rlim_cur = RLIM_INFINITY;
  ::setrlimit(RLIMIT_FSIZE, &limit);

  EXPECT_THAT(sitting.problems, ElementsAre(HasSubstr("could not be stored")));
  EXPECT_THAT(refusal, HasSubstr("cannot write"));
  EXPECT_THAT(readSave(save).moves, ElementsAre("a1"));
  EXPECT_EQ(resumedMoves(), "a1");
  sitting.play("c3");
  EXPECT_EQ(resumedMoves(), "a1 b2 c3");
}

TEST_F(Storage, AReadOnlyFolderIsStillReadAndSaysWhatCannotBeStored) {
  const MatchRecord record = Sitting(home_).begin("tictactoe").play("a1").match().record();
  fs::permissions(file_, fs::perms(0444));
  fs::permissions(file_.parent_path(), fs::perms(0555));
  const bool root = ::geteuid() == 0;  // for whom nothing is read-only
  constexpr uid_t nobodysId = 65534;
  ASSERT_TRUE(!root || ::setresuid(nobodysId, nobodysId, 0) == 0);
  Names problems;
  Database database(file_, [&](const std::string& problem) { problems.push_back(problem); });
  const std::optional<StoredMatch> stored = Archive(database).load(record.id);
  Preferences(database).setText("key", "value");
  ASSERT_TRUE(!root || ::setresuid(0, 0, 0) == 0);
  fs::permissions(file_.parent_path(), fs::perms(0755));
  EXPECT_TRUE(stored && stored->record == record);
  EXPECT_THAT(problems, ElementsAre(AllOf(HasSubstr("could not be stored"), HasSubstr("readonly"))));
}

TEST_F(Storage, SwitchingGamesAHundredTimesLeavesNothingBehind) {
  Sitting sitting(home_);
  const auto held = [&] {
    sitting.catalog.complete();
    return std::tuple(std::distance(fs::directory_iterator("/proc/self/fd"), {}), childrenOf(::getpid()).size());
  };
  sitting.pick("chomp");
  const auto before = held();
  for (int round = 0; round < 50; ++round) sitting.pick("craps").pick("chomp");
  EXPECT_EQ(held(), before);
}

class AnyMix : public testing::TestWithParam<std::string> {};

TEST_P(AnyMix, OfMoveUndoRedoSaveAndOpenEqualsAPlainReplay) {
  const Scratch home;
  Sitting sitting(home);
  sitting.begin(GetParam()).does(&Session::openRecord, MatchRecord{GetParam(), {{}, {human, human}}, 42}, "start");
  const Referee plain = referee(GetParam());
  Names line;  // the players' moves alone
  std::size_t made = 0;
  Random random(8);
  for (int step = 0; step < 120; ++step) {
    const std::uint32_t action = random.below(10);
    const std::vector<NamedMove> legal = sitting.match().snapshot().legalMoves;
    if (action < 5 && !legal.empty()) {
      line.resize(made++);
      sitting.play(line.emplace_back(legal[random.next() % (action == 0 ? 1 : legal.size())].name));
    } else if (action < 7) {
      sitting.match().undo();
      made -= made > 0 ? 1 : 0;
    } else if (action < 9) {
      sitting.match().redo();
      made = std::min(made + 1, line.size());
    } else {
      writeSave(home / "é a.parlor", sitting.match().record());
      sitting.does(&Session::openRecord, readSave(home / "é a.parlor"), "file");
    }
    const Snapshot expected =
        openMatch(
            plain,
            {.game = GetParam(), .seed = 42, .moves = {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(made)}})
            .snapshot;
    const Snapshot& actual = sitting.settle().match().snapshot();
    ASSERT_EQ(namesOf(actual.steps), namesOf(expected.steps)) << "step " << step;
    ASSERT_TRUE(actual.view == dressed(expected.view, plain.game(), false) && actual.result == expected.result)
        << "step " << step;
  }
  EXPECT_THAT(sitting.problems, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Games, AnyMix, testing::ValuesIn(allGames), ByName());

}  // namespace
}  // namespace parlor::test
