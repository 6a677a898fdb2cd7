// What release 1 printed with --json, and a game's test that was written against it. Later releases may only add.
#include "support/frozen_json.hpp"

namespace parlor::test {
namespace {

TEST(Release1, EveryCommandStillGivesItsJson) {
  const Path frozen = sourceFolder() / "tests/compatibility/v1";
  const Scratch home;
  home.write(home.places().database(), readFile(frozen / "parlor.db", 1));
  home.write(home.places().userPlugins() / "page.so", "<html>");
  home.write("casino.parlor", readFile(frozen / "casino.parlor", 1));
  home.write("snip.so", readFile(fixture("v1-binary"), 64));
  expectFrozenOutputs(frozen / "commands.json", home);
}

TEST(Release1, AGamesOwnTestStillBuildsAndPasses) { EXPECT_EQ(run({prefix() / "bin/v1_game_test"}).status, 0); }

}  // namespace
}  // namespace parlor::test
