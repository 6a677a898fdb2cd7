#include "present/move_history.hpp"

#include "base/text.hpp"
#include "present/narration.hpp"
#include "present/placeholders.hpp"
#include "present/secrecy.hpp"

namespace parlor {

MoveHistory::Row MoveHistory::row(std::size_t index) const {
  if (index == 0) return {{}, tr("Start")};
  const std::size_t first = stepsTo(index - 1);
  const std::vector<Step> steps = knownTo(viewer_, timeline_.line, first, stepsTo(index));
  // A record of a game has each move as its own player would write it.
  const std::string words = filledIn(wordsOf(steps), names_, steps[0].player);
  return {names_.at(static_cast<std::size_t>(steps[0].player)), words.empty() ? joined(namesOf(steps)) : words};
}

std::vector<std::string> MoveHistory::moves() const {
  return namesOf(knownTo(viewer_, timeline_.line, 0, timeline_.cursor));
}

// A binary search for the longest start of the line that holds no more than `row` moves.
std::size_t MoveHistory::stepsTo(std::size_t row) const {
  std::size_t fits = 0;
  for (std::size_t tooLong = timeline_.line.size() + 1; tooLong - fits > 1;) {
    const std::size_t middle = (fits + tooLong) / 2;
    (timeline_.line.movesIn(middle) <= row ? fits : tooLong) = middle;
  }
  return fits;
}

}  // namespace parlor
