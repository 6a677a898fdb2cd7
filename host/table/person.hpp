#pragma once

#include "model/seating.hpp"

namespace parlor {

/// Whoever opened the table is its first person.
inline constexpr PersonId theHost = 1;

struct Person {
  PersonId id = noPerson;
  std::string name{};
  std::vector<std::string> tokens{};  ///< A page that shows one of these is theirs.
  bool wantsToPlay = false;           ///< They are given a seat whenever there is one.
  bool isAtWindow = false;            ///< They play at the host's window, if the table has one.

  bool operator==(const Person&) const = default;
};

}  // namespace parlor
