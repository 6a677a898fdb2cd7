#include "model/standing.hpp"

#include <parlor/inspect/state.hpp>

namespace parlor {

std::string ordinal(int rank) {
  const int last = rank / 10 % 10 == 1 ? 0 : rank % 10;
  return std::to_string(rank) + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
}

std::string nameOf(Outcome outcome) { return inspect::nameOf(outcome); }

std::optional<Outcome> outcomeNamed(std::string_view name) {
  for (const Outcome outcome : {Outcome::loss, Outcome::draw, Outcome::win})
    if (name == parlor::nameOf(outcome)) return outcome;
  return std::nullopt;
}

}  // namespace parlor
