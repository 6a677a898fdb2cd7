#pragma once

#include "play/reviewer.hpp"

namespace parlor {

/// The coach's review, as one person is shown it.
struct ReviewScreen {
  Review review;
  Player chartedSeat = 0;
  std::optional<std::size_t> selected{};  ///< It is the index of the move that is made from the position on the board.
  std::optional<std::size_t> earlierSlip{};
  std::optional<std::size_t> laterSlip{};
  std::string chartTitle{};  ///< Until the review is complete, it says how far that has got.
  std::string moveTitle{};
  std::string moveText{};
  std::string summary{};
  bool isRunning = false;
  bool isComplete = false;
  bool mayTryAgain = false;

  /// Null if none is.
  const Judgement* selectedMove() const { return selected ? &review.moves[*selected] : nullptr; }
  bool operator==(const ReviewScreen&) const = default;
};

/// For the person who played `seats`, and is looking at the position before `ply`. `names` are the players'.
ReviewScreen reviewScreenOf(const Reviewer& reviewer, std::size_t ply, const std::vector<std::string>& names,
                            const Seats& seats);

}  // namespace parlor
