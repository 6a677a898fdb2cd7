// How well the computer plays: its hints on solved positions, and each level against the one below.
#include "benchmarks/report.hpp"
#include "support/product.hpp"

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

void reportTournament(const std::string& game, std::uint64_t gamesAtBest) {
  const LoadedMatch start = position(game);
  for (std::size_t rank = 1; rank < allLevels.size(); ++rank) {
    const Level higher = allLevels.at(rank);
    const Level lower = allLevels.at(rank - 1);
    const std::uint64_t games = higher == Level::best ? gamesAtBest : 50;
    const Totals first = simulate(start, {games, {higher, lower}, allCores(), 1});
    const Totals second = simulate(start, {games, {lower, higher}, allCores(), 2});
    fmt::print("{}: {} against {}: {} won, {} drawn, {} lost\n", game, nameOf(higher), nameOf(lower),
               first.wins[0] + second.wins[1], first.draws + second.draws, first.wins[1] + second.wins[0]);
  }
}

}  // namespace

int main() {
  const RulesClient fourInARow = rulesOf("four-in-a-row");
  std::vector<Problem> published;
  for (const auto& row : referenceTable("four_in_a_row_positions.tsv", '\t'))
    if (row[0] != "moves") published.push_back({row[0], splitList(row[2])});
  reportHints(fourInARow, "reference positions", published);
  reportHints(fourInARow, "fresh positions", freshProblems(fourInARow, 100));
  reportTournament("four-in-a-row", 10);
  reportTournament("breakthrough", 4);
}
