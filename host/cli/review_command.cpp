#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "model/dice.hpp"
#include "play/coach.hpp"
#include "present/presentation.hpp"
#include "present/review_wording.hpp"

namespace parlor::cli {
namespace {

Json reviewJson(const Review& review) {
  Json moves = Json::array();
  for (const Judgement& move : review.moves)
    moves.push_back({{"ply", move.ply},
                     {"player", move.player},
                     {"move", move.move},
                     {"best", move.best},
                     {"loss", move.loss()},
                     {"exact", move.exact},
                     {"grade", nameOf(move.grade())}});
  return {{"moves", moves}};
}

void printReview(const Review& review, const std::vector<std::string>& names) {
  std::vector<std::vector<std::string>> rows{
      {tr("Move"), tr("Player"), tr("Played"), tr("Grade"), tr("Better"), tr("Loss")}};
  for (const Judgement& move : review.moves) {
    const bool couldBeBetter = move.best != move.move;
    rows.push_back(
        {std::to_string(rows.size()), names.at(static_cast<std::size_t>(move.player)), move.move, titleOf(move),
         couldBeBetter ? move.best : "",
         couldBeBetter ? tr(move.exact ? "{:.2f}, proven" : "about {:.2f}", std::max(move.loss(), 0.01)) : ""});
  }
  printTable(rows);
  printLine("");
  for (Player seat = 0; seat < std::ssize(names); ++seat)
    printLine(oneLine(sentences({tr("{}: {}.", names[static_cast<std::size_t>(seat)], slipsText(review, seat)),
                                 skillAndLuckText(review, seat, names, nobody)})));
  if (const std::optional<std::size_t> turn = review.turningPoint({}))
    printLine(oneLine(tr("The game turned at move {}. {} {}", *turn + 1,
                         verdictText(review.moves[*turn], names, nobody), costText(review.moves[*turn]))));
}

}  // namespace

ExitStatus review(Context& context) {
  const Arguments& arguments = context.arguments;
  LoadedMatch match = context.loadMatch();
  match.state.timeline.line = match.state.timeline.made();
  const Search search{
      .seconds = arguments.seconds, .threads = arguments.threads, .seed = match.state.seed.value_or(freshSeed())};
  const Review review = [&] {
    ProgressLine line(tr("Reviewing"), context.stop);
    return Coach(match.rules, match.state, search, line.progress()).review(line.progress());
  }();
  if (arguments.json) return printJson(reviewJson(review));
  printReview(review, namesOf(sidesOf(match.rules.game(), match.state.setup.seating)));
  return done;
}

}  // namespace parlor::cli
