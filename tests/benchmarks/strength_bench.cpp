// How well the computer plays: its hints on solved positions, its matches against others, and each level against the
// one below. Words on the command line pick the parts whose names begin with them.
#include "benchmarks/peers.hpp"
#include "benchmarks/report.hpp"
#include "support/system.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

struct Problem {
  std::string moves;
  std::vector<std::string> bestMoves;
};

void reportHints(const RulesClient& game, const std::string& title, const std::vector<Problem>& problems) {
  if (problems.empty()) return fmt::print("{}: skipped, as the reference data is absent\n", title);
  const auto keepsValue = [&](const Problem& problem) {
    return std::ranges::count(problem.bestMoves,
                              think(position(game, problem.moves), {.seconds = 0.2, .threads = allCores()}).move) > 0;
  };
  const auto kept = static_cast<double>(std::ranges::count_if(problems, keepsValue));
  report(fmt::format("hint --time 0.2 keeps the value, {} {}", problems.size(), title),
         100 * kept / static_cast<double>(problems.size()), "%", "at least 95");
}

/// Positions of 14 to 25 discs in which one or two moves keep a win or a draw, and none wins at once.
std::vector<Problem> freshProblems(const RulesClient& game, std::size_t count) {
  std::vector<Problem> problems;
  for (Random random(7); problems.size() < count;) {
    LoadedMatch at = position(game);
    for (std::uint32_t discs = 14 + random.below(12); discs > 0 && !at.snapshot.isOver(); --discs)
      at = position(
          game, joined(at.state.saved().moves) + " " + think(at, {.level = Level::easy, .seed = random.next()}).move);
    if (at.snapshot.isOver()) continue;
    const Advice solved = think(at, {.goal = Goal::solve});
    Problem problem{joined(at.state.saved().moves)};
    for (const Verdict& verdict : solved.verdicts)
      if (verdict.atLeast == solved.chosen().atLeast) problem.bestMoves.push_back(verdict.move);
    const bool trivial =
        solved.chosen().movesToWin == 1 || std::ranges::count(solved.verdicts, 1, &Verdict::movesToWin) > 3;
    if (!trivial && problem.bestMoves.size() <= 2 && solved.verdicts.size() > 3) problems.push_back(problem);
  }
  return problems;
}

void reportAllHints() {
  const RulesClient fourInARow = rulesOf("four-in-a-row");
  std::vector<Problem> published;
  for (const auto& row : referenceTable("four_in_a_row_positions.tsv", '\t'))
    if (row[0] != "moves") published.push_back({row[0], splitList(row[2])});
  reportHints(fourInARow, "reference positions", published);
  reportHints(fourInARow, "fresh positions", freshProblems(fourInARow, 100));
}

double reportDuel(const std::string& title, const Duel& duel, int games, const NewContestant& theirs,
                  const std::string& target) {
  const Estimate share = duel.play(
      gamesOf(games), [] { return parlorAt(secondsAMove()); }, theirs);
  report(title, share, "%", target);
  return share.mean;
}

Duel duelIn(const std::string& game, int randomMoves = 2, const Settings& options = {}) {
  return {pluginOf(game), game, options, randomMoves};
}

void reportAgainstRelease2(const Path& release) {
  const auto play = [&](const std::string& title, const Path& plugin, const Duel& duel, int games,
                        const std::string& target) {
    Duel old = duel;
    old.plugin = release / "lib/parlor" / plugin;
    const auto theirs = [&] { return otherParlor(release / "bin/parlor", old, secondsAMove()); };
    return reportDuel(title + " against release 2", duel, games, theirs, target);
  };
  play("Reversi", "plugins/reversi.so", duelIn("reversi", 4), 40, "at least 75");
  const std::vector<double> shares{
      play("Checkers", "plugins/checkers.so", duelIn("checkers", 3), 30, "at least 50"),
      play("Four in a Row", "examples/four-in-a-row.so", duelIn("four-in-a-row"), 60, "at least 50"),
      play("Gomoku", "plugins/tictactoe.so", duelIn("tictactoe", 2, size(15, 15, 5)), 40, "at least 50")};
  report("the mean of those three", estimateOf(shares).mean, "%", "at least 65");
}

/// `measure` values a game that has ended, or gives nothing to have it go on.
Estimate playAlone(const std::string& game, int games, double seconds,
                   const std::function<std::optional<double>(const Snapshot&)>& measure) {
  return estimateOf(playInParallel(gamesOf(games), [&](std::uint64_t seed) {
    for (LoadedMatch match = duelIn(game, 0).start(seed, 1);;) {
      if (const std::optional<double> value = measure(match.snapshot)) return *value;
      const LegalMoves& legal = match.snapshot.legalMoves;
      advance(match, legal.size() == 1 ? legal[0].name : parlorAt(seconds)(match));
    }
  }));
}

std::optional<double> finalScore(const Snapshot& at) {
  return at.isOver() ? std::optional<double>(at.scores[0]) : std::nullopt;
}

std::optional<double> makes2048(const Snapshot& at) {
  if (std::ranges::count(at.view.pieces, "2048", &Piece::name) > 0) return 100;
  return at.isOver() ? std::optional(0.0) : std::nullopt;
}

void reportLevels(const std::string& title, const LoadedMatch& start) {
  std::string line = fmt::format("{:<16}", title);
  for (std::size_t rank = 1; rank < allLevels.size(); ++rank) {
    const Level higher = allLevels.at(rank);
    const Level lower = allLevels.at(rank - 1);
    const std::uint64_t games = gamesOf(higher == Level::best ? 20 : 100) / 2;
    const double seconds = higher == Level::best ? secondsAMove() : 0;
    const Totals first = simulate(start, {games, {higher, lower}, allCores(), 1, {}, seconds});
    const Totals second = simulate(start, {games, {lower, higher}, allCores(), 2, {}, seconds});
    line += fmt::format("  {}/{} {}-{}-{}", nameOf(higher), nameOf(lower), first.wins[0] + second.wins[1],
                        first.draws + second.draws, first.wins[1] + second.wins[0]);
  }
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

void reportLevelsInHearts() {
  const LoadedMatch start = position("hearts", "", {{"points", "1"}});
  for (std::size_t rank = 1; rank < allLevels.size(); ++rank) {
    const Level higher = allLevels.at(rank);
    const Level lower = allLevels.at(rank - 1);
    const std::uint64_t deals = gamesOf(400);
    const double seconds = higher == Level::best ? secondsAMove() : 0;
    const Totals totals = simulate(start, {deals, {higher, lower, lower, lower}, allCores(), 1, {}, seconds});
    // Par is the others' mean, since a shot moon adds to a deal's 26 points.
    const auto aDeal = [&](std::size_t seat) {
      return static_cast<double>(totals.scores[seat]) / static_cast<double>(deals);
    };
    report(fmt::format("Hearts, {} against three at {}: points a deal", nameOf(higher), nameOf(lower)), aDeal(0), "",
           fmt::format("under their {:.1f}", (aDeal(1) + aDeal(2) + aDeal(3)) / 3));
  }
}

Parts allParts() {
  Parts parts{
      {"hints", reportAllHints},
      {"breakthrough",
       [] {
         const std::string limit = fmt::format("movetime {:.0f}", secondsAMove() * 1000);
         reportDuel(
             "Breakthrough against Fairy-Stockfish at equal time", duelIn("breakthrough"), 60,
             [&] { return fairyStockfish(limit); }, "at least 60");
       }},
      {"reversi",
       [] {
         reportDuel(
             "Reversi against GRhino's level 5", duelIn("reversi", 4), 12, [] { return grhino(5); }, "");
       }},
      {"yacht", [] { report("Yacht alone", playAlone("yacht", 100, secondsAMove(), finalScore), "", "at least 225"); }},
      {"2048",
       [] {
         report("2048 makes its tile, in a tenth of the time", playAlone("2048", 40, secondsAMove() / 10, makes2048),
                "%", "at least 90");
       }},
      {"release-2",
       [] {
         const char* release = std::getenv("PARLOR_RELEASE_2");
         if (release == nullptr) return fmt::print("Against release 2: skipped, as PARLOR_RELEASE_2 is not set\n");
         reportAgainstRelease2(release);
       }},
      {"levels-gomoku", [] { reportLevels("gomoku", position("tictactoe", "", size(15, 15, 5))); }}};
  parts.emplace_back("levels-hearts", reportLevelsInHearts);
  for (const std::string game : {"tictactoe", "chomp", "four-in-a-row", "breakthrough", "reversi", "checkers",
                                 "backgammon", "yacht", "ludo", "sea-battle"})
    parts.emplace_back("levels-" + game, [game] { reportLevels(game, position(game, "", {}, 2)); });
  return parts;
}

}  // namespace

int main(int argc, char** argv) { runParts(allParts(), {argv + 1, argv + argc}); }
