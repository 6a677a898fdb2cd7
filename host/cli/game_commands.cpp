// The commands that ask about one position.
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/text_board.hpp"
#include "core/dice.hpp"
#include "core/presentation.hpp"
#include "core/text.hpp"
#include "play/adviser.hpp"
#include "storage/save_file.hpp"

namespace parlor::cli {
namespace {

Json optionsJson(const GameInfo& game, const std::vector<std::int32_t>& values) {
  Json options = Json::object();
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Option& option = game.options[index];
    options[option.key] = option.kind == Option::Kind::range    ? Json(values[index])
                          : option.kind == Option::Kind::toggle ? Json(values[index] != 0)
                                                                : Json(inspect::optionText(option, values[index]));
  }
  return options;
}

Json positionJson(const Opening& match, const std::string& status) {
  const Snapshot& snapshot = match.snapshot;
  Json result;
  if (snapshot.result)
    for (std::size_t seat = 0; seat < match.referee.game().seats.size(); ++seat)
      result.push_back(nameOf(snapshot.result->at(seat)));
  Json fields = Json::object();
  for (const auto& [label, text] : snapshot.view.fields) fields[label] = text;
  Json notes = Json::object();
  for (const auto& [label, text] : snapshot.view.notes) notes[label] = text;
  Json pieces = Json::array();
  for (const Piece& piece : snapshot.view.pieces)
    pieces.push_back({{"name", piece.name}, {"cell", piece.cell.empty() ? Json() : Json(piece.cell)}});
  return {{"game", match.record.game},
          {"options", optionsJson(match.referee.game(), match.position.options)},
          {"moves", match.record.moves},
          {"to_move", snapshot.result             ? Json()
                      : snapshot.toMove == chance ? Json("chance")
                                                  : Json(snapshot.toMove)},
          {"legal_moves", namesOf(snapshot.legalMoves)},
          {"result", result},
          {"message", status},
          {"fields", fields},
          {"notes", notes},
          {"pieces", pieces}};
}

Advice think(Context& context, Goal goal, const std::string& activity) {
  const Opening match = context.openMatch();
  requireAdvice(match.referee.game());
  const Arguments& arguments = context.arguments;
  const Search search{goal,
                      arguments.level,
                      arguments.seconds,
                      arguments.simulations,
                      arguments.threads,
                      searchSeed(match.record.seed.value_or(freshSeed()), match.record.moves.size()),
                      match.record.seed && arguments.threads == 1};
  return match.referee.think(match.position, search, ProgressLine(activity, context.stop).attention());
}

void printVerdicts(const Advice& advice) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(advice.verdicts.size());
  for (const Verdict& verdict : advice.verdicts) rows.push_back({verdict.move, describe(verdict, advice)});
  printTable(rows);
}

}  // namespace

ExitStatus show(Context& context) {
  Opening match = context.openMatch();
  if (!context.arguments.save.empty()) writeSave(context.arguments.save, match.record);
  const GameInfo& game = match.referee.game();
  View& view = match.snapshot.view = dressed(std::move(match.snapshot.view), game, match.record.setup.swapped);
  const std::string status = statusOf(match.snapshot, seatsOf(game, match.record.setup.swapped));
  if (context.arguments.json) return printJson(positionJson(match, status));

  printLine(oneLine(game.name) + "\n\n" + textBoard(view));
  for (const auto* texts : {&view.fields, &view.notes})
    for (const auto& [label, text] : *texts) printLine(trimmed(fmt::format("{}: {}", oneLine(label), text)));
  printLine(oneLine(status));
  if (!match.record.moves.empty()) printLine(tr("Moves so far: {}", inspect::joined(match.record.moves)));
  if (!match.snapshot.result) printLine(tr("Legal moves: {}", inspect::joined(namesOf(match.snapshot.legalMoves))));
  return done;
}

ExitStatus perft(Context& context) {
  const Opening match = context.openMatch();
  const std::vector<std::uint64_t> nodes = match.referee.perft(match.position, context.arguments.depth,
                                                               ProgressLine(tr("Counting"), context.stop).attention());
  if (context.arguments.json) return printJson({{"nodes", nodes}});
  std::vector<std::vector<std::string>> rows{{tr("Depth"), tr("Sequences")}};
  for (const std::uint64_t count : nodes) rows.push_back({std::to_string(rows.size()), std::to_string(count)});
  printTable(rows);
  return done;
}

ExitStatus solve(Context& context) {
  const Advice advice = think(context, Goal::solve, tr("Solving"));
  if (advice.winProbability) {
    if (context.arguments.json)
      return printJson({{"win_probability", *advice.winProbability}, {"seconds", advice.seconds}});
    printLine(tr("With best play, the first player wins with probability {:.10f}", *advice.winProbability));
    if (advice.verdicts.size() > 1) printVerdicts(advice);
    return done;
  }
  const Outcome value = advice.chosen().atLeast;
  std::vector<std::string> bestMoves;
  Json moves = Json::object();
  for (const Verdict& verdict : advice.verdicts) {
    if (verdict.atLeast == value) bestMoves.push_back(verdict.move);
    moves[verdict.move] = nameOf(verdict.atLeast);
  }
  if (context.arguments.json)
    return printJson(
        {{"value", nameOf(value)}, {"best_moves", bestMoves}, {"moves", moves}, {"seconds", advice.seconds}});
  printLine(tr("For the player to move: {}\nBest moves: {}\n", nameOf(value), inspect::joined(bestMoves)));
  printVerdicts(advice);
  return done;
}

ExitStatus hint(Context& context) {
  const Advice advice = think(context, Goal::chooseMove, tr("Thinking"));
  if (context.arguments.json)
    return printJson({{"move", advice.move},
                      {"exact", advice.exact},
                      {"reason", reasonFor(advice)},
                      {"simulations", advice.simulations},
                      {"seconds", advice.seconds}});
  printLine(fmt::format("{}: {}", advice.move, reasonFor(advice)));
  return done;
}

ExitStatus simulate(Context& context) {
  const Arguments& arguments = context.arguments;
  if (std::ranges::count(arguments.players, human) > 0)
    throw UsageError(tr("simulate has no human players: use random, easy, medium, hard or best"));
  const Opening match = context.openMatch();
  Tournament tournament{
      .games = arguments.games, .threads = arguments.threads, .seed = arguments.seed.value_or(freshSeed())};
  std::ranges::transform(arguments.players, tournament.players.begin(),
                         [](Controller level) { return level.value_or(Level::random); });
  const Totals totals =
      match.referee.simulate(match.position, tournament, ProgressLine(tr("Playing"), context.stop).attention());

  const std::vector<Seat>& seats = match.referee.game().seats;
  const std::vector<std::uint64_t> wins(totals.wins.begin(), totals.wins.begin() + std::ssize(seats));
  const auto games = static_cast<double>(arguments.games);
  const double meanMoves = static_cast<double>(totals.moves) / games;
  if (arguments.json)
    return printJson({{"games", arguments.games},
                      {"wins", wins},
                      {"draws", totals.draws},
                      {"unfinished", totals.unfinished},
                      {"mean_moves", meanMoves},
                      {"seconds", totals.seconds}});
  std::vector<std::vector<std::string>> rows;
  const auto addRow = [&](const std::string& title, std::uint64_t count) {
    rows.push_back({title, std::to_string(count), fmt::format("{:.2f}%", static_cast<double>(count) * 100 / games)});
  };
  for (std::size_t seat = 0; seat < seats.size(); ++seat)
    addRow(tr("{} ({}) wins", seats[seat].name, nameOf(tournament.players.at(seat))), wins[seat]);
  if (seats.size() == 1) addRow(tr("Losses"), arguments.games - wins[0] - totals.draws);
  addRow(tr("Draws"), totals.draws);
  if (totals.unfinished > 0) addRow(tr("  of which never ended"), totals.unfinished);
  printTable(rows);
  printLine(tr("{} games of {:.2f} moves on average, in {:.3f} s", arguments.games, meanMoves, totals.seconds));
  return done;
}

}  // namespace parlor::cli
