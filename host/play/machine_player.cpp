#include "play/machine_player.hpp"

#include "core/text.hpp"

namespace parlor {
namespace {

void sleepUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

}  // namespace

std::chrono::milliseconds MachinePolicy::pauseAfter(const View& view) const {
  constexpr int mostPaces = 8;
  std::chrono::milliseconds pause = pace;
  for (const Movement& movement : view.movements)
    pause = std::max(pause, std::chrono::milliseconds(movement.delayMs + movement.durationMs));
  return std::min(pause, pace * mostPaces);
}

MachinePlayer::MachinePlayer(Seat seat, Level level, Referee referee, MachinePolicy policy, Dispatcher dispatcher)
    : GamePlayer(std::move(seat)),
      level_(level),
      referee_(std::move(referee)),
      policy_(policy),
      thinking_(std::move(dispatcher)) {}

std::string MachinePlayer::description() const { return tr("Computer, {}", inspect::lowerCase(titleOf(level_))); }

void MachinePlayer::requestMove(Turn turn) {
  const Search search{
      .level = level_, .threads = policy_.threads, .seed = turn.searchSeed, .repeatable = policy_.threads == 1};
  const auto earliest = std::chrono::steady_clock::now() + policy_.pauseAfter(turn.snapshot->view);
  thinking_.start(
      [referee = referee_, position = *turn.position, legal = namesOf(turn.snapshot->legalMoves), search,
       earliest](const Attention& attention) {
        std::string move = referee.think(position, search, attention).move;
        // Asking again would only get the same answer, for ever.
        if (std::ranges::count(legal, move) == 0)
          throw Fault(tr("{} gave the computer a move that is not legal", referee.game().name));
        sleepUntil(earliest, attention.stop);
        return move;
      },
      std::move(turn.play), turn.fail, turn.progress);
}

}  // namespace parlor
