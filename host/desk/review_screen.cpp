#include "desk/review_screen.hpp"

#include "base/text.hpp"
#include "present/presentation.hpp"
#include "present/review_wording.hpp"

namespace parlor {
namespace {

std::string chartTitleOf(const Reviewer& reviewer, const std::string& name, bool isYou) {
  if (!reviewer.problem().empty()) return reviewer.problem();
  if (!reviewer.isComplete()) return tr("Looked at {} of {} moves", reviewer.judged(), reviewer.review().moves.size());
  if (reviewer.review().isAboutScore())
    return isYou ? tr("Your chances to beat a usual score") : tr("{}'s chances to beat a usual score", name);
  return isYou ? tr("Your chances") : tr("{}'s chances", name);
}

std::string summaryOf(const Reviewer& reviewer, const std::vector<std::string>& names, Player charted, Player you) {
  if (reviewer.judged() == 0) return {};
  std::string text;
  for (Player seat = 0; seat < std::ssize(names); ++seat)
    text += fmt::format("{}: {}\n", seat == you ? tr("You") : oneLine(names[static_cast<std::size_t>(seat)]),
                        slipsText(reviewer.review(), seat));
  if (reviewer.isComplete()) text += "\n" + skillAndLuckText(reviewer.review(), charted, names, you);
  return trimmed(text);
}

}  // namespace

ReviewScreen reviewScreenOf(const Reviewer& reviewer, std::size_t ply, const std::vector<std::string>& names,
                            const Seats& seats) {
  const Review& review = reviewer.review();
  const Player you = seats.size() == 1 ? seats[0] : nobody;
  ReviewScreen screen{.review = review,
                      .chartedSeat = seats.empty() ? 0 : seats[0],
                      .isRunning = reviewer.isRunning(),
                      .isComplete = reviewer.isComplete()};
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const Judgement& move = review.moves[index];
    if (move.ply == ply) screen.selected = index;
    if (move.isSlip() && move.ply < ply) screen.earlierSlip = index;
    if (move.isSlip() && move.ply > ply && !screen.laterSlip) screen.laterSlip = index;
  }
  screen.chartTitle =
      chartTitleOf(reviewer, names.at(static_cast<std::size_t>(screen.chartedSeat)), screen.chartedSeat == you);
  screen.summary = summaryOf(reviewer, names, screen.chartedSeat, you);
  if (!screen.selected) {
    const bool isClean = reviewer.isComplete() && !review.turningPoint({});
    screen.moveText =
        isClean ? tr("No move was found that turned the game.") : tr("Pick a move on the chart to see it.");
    return screen;
  }
  const Judgement& move = review.moves[*screen.selected];
  const bool isTurningPoint = !reviewer.isRunning() && screen.selected == review.turningPoint(seats);
  const std::size_t number = *screen.selected + 1;
  screen.moveTitle = isTurningPoint ? tr("The game turned at move {}", number) : tr("Move {}", number);
  screen.moveText = sentences({verdictText(move, names, you), costText(move)});
  screen.mayTryAgain = !reviewer.match().isAtTable() && move.hadChoice && holds(seats, move.player);
  return screen;
}

}  // namespace parlor
