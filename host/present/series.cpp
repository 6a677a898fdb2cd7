#include "present/series.hpp"

#include "base/text.hpp"

namespace parlor {

void Series::begin(const MatchState& match) {
  if (match.game != game_ || match.setup != setup_) endings_.clear();
  std::tie(game_, setup_, lowWins_) = std::tie(match.game, match.setup, match.lowWins);
  isCounted_ = match.timeline.endsGame;
}

void Series::count(const Standings& ending) {
  if (!ending.empty() && !std::exchange(isCounted_, true)) endings_.push_back(ending);
}

std::string Series::text(const std::vector<std::string>& names, Player you) const {
  if (endings_.size() < 2) return {};
  const auto winsOf = [&](std::size_t seat) {
    return std::ranges::count(endings_, Outcome::win, [&](const Standings& ending) { return ending.at(seat).outcome; });
  };
  if (names.size() == 1 && endings_[0][0].score) {
    const auto scoreOf = [](const Standings& ending) { return ending[0].score.value_or(0); };
    const auto [least, most] = std::ranges::minmax_element(endings_, {}, scoreOf);
    return tr("Best of {}: {}", endings_.size(), scoreOf(lowWins_ ? *least : *most));
  }
  if (names.size() == 1) return tr("Won {} of {}", winsOf(0), endings_.size());
  std::vector<std::string> parts;
  for (std::size_t seat = 0; seat < names.size(); ++seat)
    if (names.size() == 2 || winsOf(seat) > 0)
      parts.push_back(fmt::format("{} {}", std::cmp_equal(seat, you) ? tr("You") : oneLine(names[seat]), winsOf(seat)));
  const auto drawn = std::ranges::count_if(endings_, [](const Standings& ending) {
    return std::ranges::count(ending, Outcome::win, &Standing::outcome) == 0;
  });
  if (drawn > 0) parts.push_back(tr("{} drawn", drawn));
  return listOf(parts);
}

}  // namespace parlor
