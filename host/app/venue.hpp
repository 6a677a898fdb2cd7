#pragma once

#include <functional>

#include "model/match_state.hpp"

namespace parlor {

/// A table, as a Session needs it: matches that are opened there become the table's, and get its people.
class Venue {
 public:
  /// It holds all that it needs by value, so any thread may call it.
  using SeatPlanner = std::function<Seating(const GameDescriptor&)>;

  enum class Entry {
    laidOut,       ///< The match is new, or the command line has said who sits where.
    broughtAlong,  ///< It was somebody's own, or comes from a file.
  };

  virtual const std::string& id() const = 0;
  /// For a new match of another game, with the people as they are now.
  virtual SeatPlanner seatPlanner() const = 0;
  /// Makes a match that belongs to no table this one's. `id` is that under which it was stored, if it was.
  virtual void admit(MatchState& match, const std::string& id, Entry entry) = 0;
  /// The open match is being closed in this state, which is stored but may never have been shown.
  virtual void putAway(const MatchState& match) = 0;

 protected:
  ~Venue() = default;
};

}  // namespace parlor
