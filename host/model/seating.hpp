// Who sits where.
#pragma once

#include <algorithm>
#include <parlor/basics.hpp>
#include <string>
#include <variant>
#include <vector>

#include "model/level.hpp"

namespace parlor {

/// A person at this window.
struct Human {
  bool operator==(const Human&) const = default;
};

/// A person who plays from a browser. A saved game has them as a Human, since it may be opened with no table.
struct Guest {
  bool operator==(const Guest&) const = default;
};

/// Who makes a seat's moves: a person, or the computer at some level.
using Controller = std::variant<Human, Level, Guest>;

inline bool isHuman(const Controller& controller) { return std::holds_alternative<Human>(controller); }
inline bool isPerson(const Controller& controller) { return !std::holds_alternative<Level>(controller); }

/// The word in commands and files: "human", "easy", ...
std::string nameOf(const Controller& controller);

/// Reads what nameOf wrote, in any letter case. Throws an Error that lists the right words.
Controller parseController(std::string_view name);

inline constexpr std::size_t mostSeats = 8;
inline constexpr std::size_t longestName = 40;

/// `text` as a player's name. Throws an Error if it is longer than the limit.
std::string playerName(std::string_view text);

/// Which of a table's people somebody is. It never changes, and is never given to anyone else.
using PersonId = int;
inline constexpr PersonId noPerson = 0;

struct Occupant {
  Controller controller;
  std::size_t side = 0;        ///< Which of the game's sides gives this seat its name and pieces.
  std::string name{};          ///< If empty, that of the side.
  PersonId person = noPerson;  ///< At a table, the seat is this person's.
  bool hasRetired = false;  ///< The computer took over from the person before the end, and what it wins is not theirs.
  std::vector<PersonId> formerPeople{};  ///< They have given the seat up, but know its secrets.

  bool operator==(const Occupant&) const = default;
};

/// One for each seat, in order of play.
using Seating = std::vector<Occupant>;

inline bool isGuest(const Occupant& occupant) { return std::holds_alternative<Guest>(occupant.controller); }

using Seats = std::vector<Player>;

inline bool holds(const Seats& seats, Player seat) { return std::ranges::count(seats, seat) > 0; }

Seats seatsWhere(const Seating& seating, const auto& fits) {
  Seats seats;
  for (std::size_t seat = 0; seat < seating.size(); ++seat)
    if (fits(seating[seat])) seats.push_back(static_cast<Player>(seat));
  return seats;
}

/// The seats of the people at this window.
Seats humansIn(const Seating& seating);

/// The seats that the computer does not play.
Seats peopleIn(const Seating& seating);

/// The seat of the person at this window, if there is just one.
Player onlyHumanIn(const Seating& seating);

/// `seating` as it is away from its table: guests play at the window, and no seat belongs to anybody.
Seating withoutTable(Seating seating);

/// Has the computer take over from a person in the middle of a match.
void retire(Occupant& occupant, Level level);

/// `seating` for the next match at one window, in which those who retired play again.
Seating withRetiredDealtIn(Seating seating);

/// Seats these in order, each with its seat's own side.
Seating seatingOf(const std::vector<Controller>& controllers);

/// `seating` for exactly `seats`. A seat that it lacks gets the usual: a person first, and then the computer at medium.
Seating fitted(Seating seating, std::size_t seats);

}  // namespace parlor
