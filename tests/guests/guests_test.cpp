// Runs each `test_` function of the scripts beside this file against the real program, in a home of its own.
#include "support/testing.hpp"

namespace parlor::test {
namespace {

Names scenariosIn(const std::string& script) {
  constexpr std::string_view opening = "\ndef test_";
  const std::string source = readFile(sourceFolder() / "tests/guests" / (script + ".py"), 1);
  Names names;
  for (std::size_t at = 0; (at = source.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    names.push_back(source.substr(at, source.find('(', at) - at));
  }
  return names;
}

void expectToPass(const std::string& script, const std::string& scenario) {
  const Scratch home;
  Environment environment = home.environment();
  environment["PARLOR_PLUGIN_PATH"] = prefix() / "lib/parlor/examples";
  const Finished played =
      run({"/usr/bin/python3", "-B", sourceFolder() / "tests/guests/scenario.py", parlorProgram(), script, scenario},
          environment);
  EXPECT_EQ(played.status, 0) << played.out << played.err;
}

class AtTheTable : public testing::TestWithParam<std::string> {};
TEST_P(AtTheTable, It) { expectToPass("playing", GetParam()); }
INSTANTIATE_TEST_SUITE_P(Guests, AtTheTable, testing::ValuesIn(scenariosIn("playing")), ByName());

class AtTheDoor : public testing::TestWithParam<std::string> {};
TEST_P(AtTheDoor, It) { expectToPass("admission", GetParam()); }
INSTANTIATE_TEST_SUITE_P(Guests, AtTheDoor, testing::ValuesIn(scenariosIn("admission")), ByName());

class InChromium : public testing::TestWithParam<std::string> {};
TEST_P(InChromium, It) { expectToPass("pages", GetParam()); }
INSTANTIATE_TEST_SUITE_P(Guests, InChromium, testing::ValuesIn(scenariosIn("pages")), ByName());

}  // namespace
}  // namespace parlor::test
