#pragma once

#include <set>

#include "table/person.hpp"

namespace parlor {

/// A table's people, and which of them are here. It knows nothing of matches.
class Roster {
 public:
  /// `people` must begin with the host. No newcomer gets an id up to `lastId`.
  Roster(std::vector<Person> people, PersonId lastId, bool hasWindow)
      : people_(std::move(people)), lastId_(lastId), hasWindow_(hasWindow) {}

  /// They are in the order in which they came.
  const std::vector<Person>& people() const { return people_; }
  PersonId lastId() const { return lastId_; }
  bool hasWindow() const { return hasWindow_; }

  /// These give null if there is no such person.
  const Person* find(PersonId id) const;
  const Person* holderOf(std::string_view token) const;
  const Person* named(std::string_view name) const;
  std::string nameOf(PersonId id) const;

  bool isAtWindow(PersonId id) const;
  bool isPresent(PersonId id) const { return isAtWindow(id) || connected_.contains(id); }
  bool isAnyoneConnected() const { return !connected_.empty(); }

  /// Who asks and answers for this person. The host does for everyone at the window.
  PersonId speakerFor(PersonId id) const { return isAtWindow(id) ? theHost : id; }
  /// How this person's seat is played.
  Controller controllerFor(PersonId id) const { return isAtWindow(id) ? Controller(Human{}) : Guest{}; }

  /// A name that somebody else has gets a number. These throw an Error if it is no name.
  PersonId add(std::string_view name);
  void rename(PersonId id, std::string_view name);
  void remove(PersonId id);

  void setWantsToPlay(PersonId id, bool wants) { at(id).wantsToPlay = wants; }
  void setAtWindow(PersonId id, bool isThere) { at(id).isAtWindow = isThere; }
  /// Call it once for each of their connections that opens or closes.
  void setConnected(PersonId id, bool isConnected);

  std::string issueToken(PersonId id);
  void revokeTokens(PersonId id) { at(id).tokens.clear(); }

 private:
  Person& at(PersonId id);
  std::string freeNameFor(PersonId id, std::string_view typed) const;

  std::vector<Person> people_;
  PersonId lastId_;
  bool hasWindow_;
  std::multiset<PersonId> connected_;
};

}  // namespace parlor
