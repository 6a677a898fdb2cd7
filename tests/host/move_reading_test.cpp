// Moves as people write them. The replayer runs in this process, so that the sanitizers see it.
#include "helpers/runner/replayer.hpp"
#include "rules/validation.hpp"
#include "support/in_process.hpp"

namespace parlor::test {
namespace {

std::string readMoves(const std::string& game, const std::string& text, const Settings& options = {},
                      std::optional<std::uint64_t> seed = {}) {
  const protocol::Replay request{
      {game, parseOptions({.options = loadedHere(game).info.options}, options)}, splitList(text), seed};
  try {
    const protocol::Replayed reply = runner::Replayer(libraryOf(game).games).replay(request, {});
    validate(request, reply, loadedHere(game).info.seats.size());
    Names names;
    for (const protocol::NewStep& made : reply.steps) names.push_back(made.step.name);
    return joined(names);
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Moves, MayBeNumberedAndEndInAResult) {
  for (const char* text : {"1.b2 a1 2.c3 a3", "1. b2 a1 2. c3 a3", "b2\r\na1\r\nc3\r\na3\r\n", "1) B2 a1 2) c3 a3 1-0",
                           "1. b2 1... a1 2. c3! a3? 1/2-1/2", "b2a1c3a3", "b2; a1; c3; a3."})
    EXPECT_EQ(readMoves("tictactoe", text), "b2 a1 c3 a3") << text;
}

TEST(Moves, MayHaveAnyDashOrNoneOrAnXForACapture) {
  for (const char* text : {"a2–a3", "a2—a3", "a2‑a3", "a2−a3", "a2a3"})
    EXPECT_EQ(readMoves("breakthrough", text), "a2-a3") << text;
  EXPECT_EQ(readMoves("breakthrough", "a2a3 b7b6 a3a4 b6b5 a4xb5"), "a2-a3 b7-b6 a3-a4 b6-b5 a4-b5");
  EXPECT_EQ(readMoves("craps", "roll 3–4"), "roll 3-4");
}

TEST(Moves, MayCarryAChatsInvisibleCharacters) {
  EXPECT_EQ(readMoves("tictactoe", "\ufeffb2\u00a0a1 \u200b c\u200b3\u2060"), "b2 a1 c3");
}

TEST(Moves, MayRunTogetherAsSolversWriteThem) { EXPECT_EQ(readMoves("four-in-a-row", "4453"), "4 4 5 3"); }

TEST(Moves, AreNeverGuessed) {
  EXPECT_EQ(readMoves("tictactoe", "a11", size(15, 15)), "a11");
  EXPECT_THAT(readMoves("tictactoe", "a11 a11", size(15, 15)), HasSubstr("move 2, \"a11\", is not legal"));
  const Names words{"a1b2"};
  EXPECT_EQ(MoveReader(words).readings(Names{"a1-b2", "a1xb2", "a1-b3"}).size(), 2U);
  const Names exact{"a1xb2"};
  EXPECT_EQ(MoveReader(exact).readings(Names{"a1-b2", "a1xb2"}).size(), 1U);
}

TEST(Moves, AWrongOutcomeIsNamedEvenWithASeed) {
  EXPECT_THAT(readMoves("craps", "roll 3-7", {}, 1), AllOf(HasSubstr("\"3-7\""), HasSubstr("no such outcome")));
}

TEST(Moves, RunTogetherUpToTheLimit) {
  std::string text;
  for (std::size_t move = 0; move < maxMatchSteps; ++move) text += "wait";
  EXPECT_EQ(splitList(readMoves("standoff", text)).size(), maxMatchSteps);
  EXPECT_THAT(readMoves("standoff", text + "wait"), HasSubstr("limited to 100,000"));
}

}  // namespace
}  // namespace parlor::test
