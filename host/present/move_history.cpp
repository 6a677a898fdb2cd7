#include "present/move_history.hpp"

#include "base/text.hpp"

namespace parlor {

MoveHistory::Row MoveHistory::row(std::size_t index) const {
  if (index == 0) return {{}, tr("Start")};
  const std::size_t first = stepsTo(index - 1);
  return {names_.at(static_cast<std::size_t>(timeline_.line[first].player)),
          joined(timeline_.line.names(first, stepsTo(index)))};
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
