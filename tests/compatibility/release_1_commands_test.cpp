// What release 1 printed with --json, and a game's test that was written against it. Later releases may only add.
#include <nlohmann/json.hpp>

#include "support/testing.hpp"

namespace parlor::test {
namespace {

using Json = nlohmann::json;

/// In `frozen`, "<number>", "<string>" and "<boolean>" stand for a value that differs from run to run. An object may
/// have gained keys, and a list of objects may have gained items.
bool keeps(const Json& now, const Json& frozen) {
  if (frozen.is_string() && frozen == "<" + std::string(now.type_name()) + ">") return true;
  if (frozen.is_object()) {
    for (const auto& [key, value] : frozen.items())
      if (!now.contains(key) || !keeps(now[key], value)) return false;
    return now.is_object();
  }
  if (frozen.is_number_float()) return now.is_number() && std::abs(now.get<double>() - frozen.get<double>()) < 1e-9;
  if (!frozen.is_array() || frozen.empty() || !frozen[0].is_object()) return now == frozen;
  auto next = frozen.begin();
  for (const Json& item : now)
    if (next != frozen.end() && keeps(item, *next)) ++next;
  return next == frozen.end();
}

TEST(Release1, EveryCommandStillGivesItsJson) {
  const Path frozen = sourceFolder() / "tests/compatibility/v1";
  const Scratch home;
  home.write(home.places().database(), readFile(frozen / "parlor.db", 1));
  home.write(home.places().userPlugins() / "page.so", "<html>");
  home.write("casino.parlor", readFile(frozen / "casino.parlor", 1));
  home.write("snip.so", readFile(fixture("v1-binary"), 64));
  for (const Json& sample : Json::parse(readFile(frozen / "commands.json", 1))) {
    const std::string command = sample["command"];
    const Finished finished =
        run({"sh", "-c", R"(cd "$HOME" && "$0" )" + command + " --json", parlorProgram()}, home.environment());
    EXPECT_EQ(finished.status, 0) << command << "\n" << finished.err;
    EXPECT_TRUE(keeps(Json::parse(finished.out), sample["output"])) << command << "\n" << finished.out;
  }
}

TEST(Release1, AGamesOwnTestStillBuildsAndPasses) { EXPECT_EQ(run({prefix() / "bin/v1_game_test"}).status, 0); }

}  // namespace
}  // namespace parlor::test
