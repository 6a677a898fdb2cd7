#include "model/standing.hpp"

#include <algorithm>
#include <parlor/inspect/state.hpp>

namespace parlor {

Standings standingsOf(std::span<const Outcome> outcomes) {
  Standings standings;
  for (const Outcome outcome : outcomes) {
    const auto ahead = std::ranges::count_if(outcomes, [&](Outcome other) { return other > outcome; });
    standings.push_back({outcome, static_cast<int>(ahead) + 1});
  }
  return standings;
}

std::string nameOf(Outcome outcome) { return inspect::nameOf(outcome); }

}  // namespace parlor
