#include "present/sound_cues.hpp"
#include "sound/synthesis.hpp"
#include "support/matches.hpp"
#include "support/testing.hpp"

namespace parlor::test {
namespace {

/// As seat 0 hears it.
std::string soundsOf(const std::string& game, const std::string& before, const std::string& move) {
  const RulesClient rules = rulesOf(game);
  const auto shown = [&](const std::string& moves) {
    const LoadedMatch at = position(rules, moves);
    return present(rules.game(), at.state, at.snapshot, {.viewer = {0}, .you = 0});
  };
  const Presentation after = shown(before + " " + move);
  Names names;
  for (const Sound sound : soundsOfMove(shown(before), after)) names.emplace_back(nameOf(sound));
  return joined(names);
}

TEST(Sound, IsPickedFromWhatChanged) {
  EXPECT_EQ(soundsOf("tictactoe", "", "b2"), "place");
  EXPECT_EQ(soundsOf("tictactoe", "b2", "a1"), "place your-turn");
  EXPECT_EQ(soundsOf("tictactoe", "a1 a2 b1 b2", "c1"), "place win");
  EXPECT_EQ(soundsOf("tictactoe", "a1 a2 b1 b2 c3", "c2"), "place loss");
  EXPECT_EQ(soundsOf("checkers", "", "c6-d5"), "place");
  EXPECT_EQ(soundsOf("checkers", "c6-d5 f3-e4", "d5xf3"), "capture");
  EXPECT_EQ(soundsOf("backgammon", "3-1", "8/5"), "place");
  EXPECT_EQ(soundsOf("yacht", "", "roll dice:12346"), "dice");
  EXPECT_EQ(soundsOf("hearts", heartsDeal() + heartsPasses.substr(0, 17), "pass:ac"), "cards");
  EXPECT_EQ(soundsOf("casino-craps", "", "pass:5"), "chips");
  EXPECT_EQ(soundsOf("casino-craps", "pass:5 roll 2-2", "roll 3-4"), "dice chips big-moment");
}

TEST(Sound, EachIsShortAudibleUnclippedAndEndsInSilence) {
  for (std::size_t index = 0; index < soundNames.size(); ++index) {
    const Samples samples = samplesOf(std::array{static_cast<Sound>(index)});
    EXPECT_LT(samples.size(), samplesASecond * 3U / 2) << soundNames[index];
    EXPECT_THAT(std::ranges::max(samples), AllOf(testing::Gt(1500), testing::Lt(24'000))) << soundNames[index];
    EXPECT_LT(std::abs(samples.back()), 100) << soundNames[index];
  }
}

}  // namespace
}  // namespace parlor::test
