#include "present/learning_wording.hpp"

#include "base/text.hpp"

namespace parlor {

std::string durationText(double seconds) {
  const long whole = std::lround(seconds);
  if (seconds > 0 && seconds < 9.95) return tr("{:.1f} s", seconds);
  if (whole < 60) return tr("{} s", whole);
  if (whole < 3600) return whole % 60 == 0 ? tr("{} min", whole / 60) : tr("{} min {} s", whole / 60, whole % 60);
  return tr("{} h {} min", whole / 3600, whole % 3600 / 60);
}

std::string effortText(std::uint64_t games, double seconds) {
  return tr("It has played {} games against itself, in {} of practice.", fmt::group_digits(games),
            durationText(seconds));
}

std::string trialText(const TrialResult& trial) {
  if (trial.games() == 0)
    return tr("There was no time for a match against its former self, so it plays as before. Give it longer.");
  const std::string score = tr("Against its former self, at equal time, it took {:.0f}% of the points in {} games.",
                               trial.share() * 100, trial.games());
  if (trial.isWon) return tr("{} From now on it plays by what it has learned.", score);
  return trial.share() > 0.5
             ? tr("{} That could be luck, so it plays as before. More practice goes on from here.", score)
             : tr("{} So it plays as before. More practice goes on from here.", score);
}

}  // namespace parlor
