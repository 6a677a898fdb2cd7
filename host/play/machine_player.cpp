#include "play/machine_player.hpp"

#include "base/text.hpp"

namespace parlor {

std::chrono::milliseconds MachinePolicy::pauseAfter(const View& view) const {
  constexpr int mostPaces = 8;
  std::chrono::milliseconds pause = pace;
  for (const Movement& movement : view.movements)
    pause = std::max(pause, std::chrono::milliseconds(movement.delayMs + movement.durationMs));
  return std::min(pause, pace * mostPaces);
}

void MachinePlayer::requestMove(Turn turn) {
  const Search search{
      .level = level_, .threads = policy_.threads, .seed = turn.searchSeed, .repeatable = policy_.threads == 1};
  const auto earliest = std::chrono::steady_clock::now() + policy_.pauseAfter(turn.snapshot->view);
  thinking_.start(
      [rules = rules_, position = std::move(turn.position), legal = turn.snapshot->legalMoves, search,
       earliest](const Progress& progress) {
        std::string move = rules.think(position, search, progress).move;
        // Asking again would only get the same answer, for ever.
        if (legal.find(move) == nullptr)
          throw PluginError(tr("{} gave the computer a move that is not legal", rules.game().name));
        sleepUntil(earliest, progress.stop);
        return move;
      },
      std::move(turn.play), turn.fail, turn.progress);
}

}  // namespace parlor
