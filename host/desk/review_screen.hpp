#pragma once

#include <map>

#include "model/review.hpp"

namespace parlor {

/// The title of each judged turn, by the row of the move list in which it ends.
using RowGrades = std::map<std::size_t, std::string>;

/// What a person can ask of the coach about the turn that is selected.
enum class CoachRequest { showWhy, tryAgain, showAnswer, playOn };

struct CoachButton {
  std::string label;
  CoachRequest request;

  bool operator==(const CoachButton&) const = default;
};

/// The coach's review, as one person is shown it.
struct ReviewScreen {
  Review review;
  Player chartedSeat = 0;
  std::optional<std::size_t> selected{};  ///< It is the index of the turn that is being looked at.
  std::optional<std::size_t> earlierSlip{};
  std::optional<std::size_t> laterSlip{};
  std::string chartTitle{};  ///< Until the review is complete, it says how far that has got.
  std::string moveTitle{};
  std::string moveText{};
  std::string summary{};
  std::vector<CoachButton> buttons{};  ///< At most two.
  RowGrades grades{};
  /// The turn whose moves are to be marked on the board, if that is at its start and the answer is no secret.
  std::optional<std::size_t> marked{};
  bool isRunning = false;
  bool isComplete = false;
  bool isTrying = false;  ///< The person is looking for a better turn.

  bool operator==(const ReviewScreen&) const = default;
};

}  // namespace parlor
