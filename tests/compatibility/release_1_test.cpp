// What was built or stored with release 1. Nothing under v1/ and no expectation here may ever change.
#include "catalog/installer.hpp"
#include "storage/preferences.hpp"
#include "storage/save_file.hpp"
#include "storage/statistics.hpp"
#include "support/testing.hpp"

namespace parlor::test {
namespace {

const Path samples = sourceFolder() / "tests/compatibility/v1";

TEST(Release1, ItsPluginsLoadAndPlayAsBinariesAndAsSource) {
  for (const char* plugin : {"v1-binary", "v1-source"}) {
    const Opening at = position(Referee::open(fixture(plugin), "snip", runners()), "roll 6 b2 roll 2", {{"size", "3"}});
    EXPECT_EQ(field(at, "{0}"), "30");
    EXPECT_THAT(namesOf(at.snapshot.legalMoves), ElementsAre("a1", "c1", "a3", "c3"));
    EXPECT_EQ(at.snapshot.view.movements.at(0).turns, 1);
    EXPECT_TRUE(checkPlugin(fixture(plugin), runners(), 1).ok());
  }
}

TEST(Release1, ItsSavedGamesOpenWholeAndRollTheSameDice) {
  MatchRecord record = readSave(samples / "casino.parlor");
  record.moves.insert(record.moves.end(), {"roll", "roll", "roll"});
  const Opening at = openMatch(referee("casino-craps"), record);
  EXPECT_EQ(inspect::joined(at.record.moves), "pass:25 roll 2-1 field:5 roll 6-2 roll 6-3 roll 5-3 roll 4-3");
  EXPECT_EQ(field(at, "Bankroll"), "470");
}

TEST(Release1, ItsDatabaseOpensWhole) {
  const Scratch home;
  Database database(home.write("parlor.db", readFile(samples / "parlor.db", 1)),
                    [](const std::string& problem) { ADD_FAILURE() << problem; });
  Archive archive(database);
  const Preferences preferences(database);
  const MatchRecord last = archive.load(preferences.text("match:" + preferences.text("last-game"))).value().record;
  EXPECT_EQ(last.game, "chomp");
  EXPECT_THAT(last.moves, ElementsAre("d3"));
  EXPECT_THAT(last.undone, ElementsAre("b4"));
  EXPECT_TRUE(last.assisted);
  EXPECT_EQ(preferences.number("width", 0), 920);

  const std::vector<HistoryEntry> history = archive.history();
  EXPECT_THAT(statisticsOf(history).at(0).total.figures(), ElementsAre("1", "1", "0", "0", "1", "1"));
  EXPECT_EQ(resultOf(openMatch(referee("tictactoe"), archive.loadFinished(history.at(1).id).value().record)), "win");
}

}  // namespace
}  // namespace parlor::test
