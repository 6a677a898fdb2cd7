// The computer teaching itself. It takes too much arithmetic for the sanitizers, which see the same code in
// weights_test.
#include <csignal>
#include <nlohmann/json.hpp>

#include "engine/learning/discovery.hpp"
#include "engine/learning/self_play.hpp"
#include "engine/learning/trial.hpp"
#include "engine/payoff.hpp"
#include "engine/playout.hpp"
#include "support/in_process.hpp"

namespace parlor::test {
namespace {

const Costs usualCosts{81, 81, 1024};

inspect::State openingOf(const std::string& id, const Settings& options = {}, int players = 0) {
  return startOf(position(id, "", options, players).state.position());
}

engine::Layout layoutOf(const inspect::State& start) {
  const Progress progress;
  engine::Allowance allowance{progress};
  engine::Budget budget(allowance);
  return engine::discoverLayout(start, budget);
}

/// A fixed number of games on one thread, so the same on any machine.
engine::Weights learnedIn(int games, const inspect::State& start) {
  const Progress progress;
  engine::Allowance allowance{progress};
  engine::Budget budget(allowance);
  engine::Weights weights{std::make_shared<const engine::Architecture>(layoutOf(start))};
  Random random(1);
  engine::Pupil pupil(*weights.architecture);
  pupil.parameters = engine::initialParameters(*weights.architecture, random);
  engine::SelfPlay selfPlay(start, *weights.architecture, 10'000);
  std::vector<engine::Example> batch(engine::Pupil::batchSize);
  std::size_t owed = 0;
  for (int played = 0; played < games;) {
    engine::quantise(pupil.parameters, weights);
    engine::QuickPlayer player(weights, usualCosts, budget);
    for (const int end = played + 50; played < end; ++played) owed += 2 * selfPlay.finishGame(player, random);
    for (; owed >= batch.size(); owed -= batch.size()) {
      std::ranges::generate(batch, [&] { return selfPlay.anyExample(random); });
      pupil.study(batch, 1, random);
    }
  }
  return weights;
}

/// The mean reward, from -1 to 1, of a seat that plays by `weights` among others that play at random.
double rewardAgainstRandom(const engine::Weights& weights, const inspect::State& start) {
  constexpr int games = 300;
  const Progress progress;
  engine::Allowance allowance{progress};
  engine::Budget budget(allowance);
  engine::QuickPlayer player(weights, usualCosts, budget);
  Random random(2);
  double total = 0;
  for (int game = 0; game < games; ++game) {
    inspect::State state = start;
    const Player seat = game % start.seats();
    while (!state.isOver())
      state.makeMove(state.toMove() == seat ? player.choose(state) : engine::randomMove(state, random));
    total += weights.architecture->layout.rewardOf(state, seat);
  }
  return total / games;
}

TEST(Learning, FindsEachGamesSymmetriesAndNoOthers) {
  for (const auto& [game, count] : std::map<std::string, std::size_t>{{"tictactoe", 8},
                                                                      {"reversi", 4},
                                                                      {"breakthrough", 2},
                                                                      {"four-in-a-row", 2},
                                                                      {"hex", 2},
                                                                      {"checkers", 1},
                                                                      {"backgammon", 1}})
    EXPECT_EQ(layoutOf(openingOf(game)).symmetryList().size(), count) << game;
  EXPECT_EQ(layoutOf(openingOf("reversi")).banks, 1);
  EXPECT_EQ(layoutOf(openingOf("four-in-a-row")).banks, 2);
}

TEST(Learning, TeachesGamesWithAndWithoutChanceForOneTwoOrThree) {
  const auto rewardAfter = [](int games, const inspect::State& start) {
    return rewardAgainstRandom(learnedIn(games, start), start);
  };
  EXPECT_GT(rewardAfter(3000, openingOf("hex", {{"size", "5"}})), 0.95);
  EXPECT_GT(rewardAfter(3000, openingOf("pig", {{"goal", "40"}})), 0.45);
  EXPECT_GT(rewardAfter(15'000, openingOf("climb")), 0.4);
  EXPECT_GT(rewardAfter(150, openingOf("ludo", {}, 3)), 0.3);
}

TEST(Learning, ATrialIsLostByAPupilThatKnowsNothing) {
  const inspect::State start = openingOf("hex", {{"size", "5"}});
  const engine::Weights novice = learnedIn(50, start);
  const engine::Weights taught = learnedIn(6000, start);
  EXPECT_FALSE(engine::holdTrial(start, usualCosts, {&novice, &taught}, {1.5, 2, 1}, {}).isWon);
}

class LearnCommand : public testing::Test {
 protected:
  Names command(const std::string& name, const Names& flags) const {
    Names words{parlorProgram(), name, "tictactoe", "--set=rows=9", "--set=columns=9", "--set=line=5", "--json"};
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
  }
  Finished parlor(const std::string& name, const Names& flags = {}) const {
    return run(command(name, flags), home_.environment());
  }
  std::string judge() const { return nlohmann::json::parse(parlor("hint", {"--time=0.02"}).out).at("judge"); }

  Path fileEnding(const std::string& extension) const {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(home_.places().learned() / "tictactoe", missing))
      if (entry.path().extension() == extension) return entry.path();
    return {};
  }

  const Scratch home_;
};

TEST_F(LearnCommand, SurvivesAKillGoesOnAndIsUsedOnlyOnceItHasWon) {
  EXPECT_EQ(judge(), "playouts");
  EXPECT_FALSE(std::filesystem::exists(home_.places().learned()));
  {
    Process learner(command("learn", {"--time=12"}), home_.environment());
    ASSERT_TRUE(eventually([&] { return !fileEnding(".curve").empty(); }));
    ::kill(learner.pid(), SIGSTOP);
    EXPECT_THAT(parlor("learn").err, HasSubstr("another Parlor is learning"));
    ::kill(learner.pid(), SIGKILL);
    learner.wait();
  }
  EXPECT_EQ(judge(), "playouts");

  nlohmann::json course;
  for (int attempt = 0; attempt < 12 && course["adopted"] != true; ++attempt)
    course = nlohmann::json::parse(parlor("learn", {"--time=6"}).out);
  ASSERT_EQ(course["adopted"], true);
  EXPECT_GT(course["share"], 0.5);
  EXPECT_GT(course["curve"].back()["games"], course["games"]);
  EXPECT_EQ(judge(), "learned");

  EXPECT_THAT(parlor("learn", {"--save=" + (home_ / "no/such").string()}).err, HasSubstr("folder is missing"));
  EXPECT_EQ(parlor("learn", {"--forget"}).out, "{\"forgotten\":true}\n");
  EXPECT_EQ(judge(), "playouts");
}

TEST_F(LearnCommand, DamagedHugeOrMismatchedWeightsAreSetAsideWithOneLine) {
  ASSERT_EQ(parlor("learn", {"--time=0.3"}).status, 0);
  const std::string pupil = readFile(fileEnding(".pupil"), 16);
  const Path adopted = fileEnding(".pupil").replace_extension(".weights");
  writeAtomically(adopted, pupil);
  ASSERT_EQ(judge(), "learned");

  const parlor_bytes& others = loadedHere("reversi").learning.shipped[0];
  for (const auto& [bytes, cause] :
       {Case{pupil.substr(0, pupil.size() / 2), "damaged"}, Case{"", "no weights"},
        Case{std::string(largestWeights + 1, 'w'), "15 MB"}, Case{{others.begin, others.end}, "changed"}}) {
    writeAtomically(adopted, bytes);
    for (const Finished& finished :
         {parlor("hint", {"--time=0.02"}), parlor("review", {"--time=0.01", "--moves=e5 e6 d5"}),
          parlor("simulate", {"--games=2", "--players=easy,easy"})}) {
      EXPECT_EQ(finished.status, 0) << cause;
      EXPECT_THAT(finished.err, AllOf(HasSubstr("is set aside"), HasSubstr(cause)));
      EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1) << finished.err;
    }
  }
  const std::string rival = "--against=" + pluginOf("tictactoe").string();
  EXPECT_EQ(parlor("simulate", {"--games=1", "--time=0.002", rival}).err, "")
      << "two builds go by what they ship alone";
  writeAtomically(fileEnding(".pupil"), "rubbish");
  std::filesystem::remove(adopted);
  const Finished afresh = parlor("learn", {"--time=0.3"});
  EXPECT_EQ(afresh.status, 0);
  EXPECT_THAT(afresh.err, HasSubstr("is set aside"));
}

TEST_F(LearnCommand, SaysPlainlyWhereItDoesNotApply) {
  for (const auto& [game, why] :
       {Case{"hearts", "has secrets"}, Case{"chomp", "does not describe"}, Case{"casino-craps", "no best move"}}) {
    const Finished refused = run({parlorProgram(), "learn", game}, home_.environment());
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr(why));
  }
}

}  // namespace
}  // namespace parlor::test
