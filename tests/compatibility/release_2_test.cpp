// What was built, stored or written against release 2. Nothing under v2/ may ever change.
#include "support/frozen_json.hpp"

namespace parlor::test {
namespace {

using Json = nlohmann::json;

/// The parameter is the game, built with the frozen headers or with today's.
class Release2 : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    home_.write(home_.places().database(), readFile(frozen_ / "parlor.db", 1));
    home_.write(home_.places().userPlugins() / "auction.so", readFile(fixture(GetParam()), 64));
    home_.write("auction.parlor", readFile(frozen_ / "auction.parlor", 1));
    home_.write("resigned.parlor", readFile(frozen_ / "resigned.parlor", 1));
  }

  /// Runs the frozen guest as `sample` says, and expects what it says.
  void expectAtTheTable(const std::string& sample) const {
    const Json expected = Json::parse(readFile(frozen_ / "guests.json", 1))[sample];
    Names words{"/usr/bin/python3", "-B", frozen_ / "guest.py", "Ada", expected["token"], expected["cell"]};
    words.push_back(parlorProgram());
    words.insert(words.end(), expected["command"].begin(), expected["command"].end());
    const Finished played = run(words, home_.environment());
    ASSERT_EQ(played.status, 0) << played.err;
    EXPECT_TRUE(keeps(Json::parse(played.out), expected["output"])) << played.out;
  }

  const Path frozen_ = sourceFolder() / "tests/compatibility/v2";
  const Scratch home_;
};

TEST_P(Release2, EveryCommandStillGivesItsJson) { expectFrozenOutputs(frozen_ / "commands.json", home_); }

TEST_P(Release2, AGuestsProgramStillJoinsAndPlays) { expectAtTheTable("new"); }

TEST_P(Release2, ItsStoredTableReopensWithItsLinkSeatsAndChat) { expectAtTheTable("stored"); }

INSTANTIATE_TEST_SUITE_P(Plugin, Release2, testing::Values("v2-binary", "v2-source"), ByName());

}  // namespace
}  // namespace parlor::test
