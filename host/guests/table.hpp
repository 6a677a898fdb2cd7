#pragma once

#include <set>

#include "app/session.hpp"
#include "base/task.hpp"
#include "guests/table_record.hpp"

namespace parlor::guests {

inline constexpr std::size_t longestChatLine = 500;

/// Something about the table has changed, or its match has.
struct TableChanged {};

struct Said {
  ChatLine line;
};

using TableEvent = std::variant<TableChanged, Said>;

/// Somebody wants a move back, and these have yet to agree.
struct UndoRequest {
  Player asker;
  std::size_t ply;  ///< The request lapses if a person moves after this.
  std::set<Player> undecided;
};

/// The people around whichever match a session has open: who sits where, what they say, and what they agree on. It
/// knows nothing of the network. What it refuses, it refuses with an Error that is fit to show.
class Table {
 public:
  /// With `fixedDice`, the open match keeps to its seed. Unless the record is open in a window, no seat is a human's.
  Table(Session& session, Preferences& preferences, Background& background, TableRecord record, bool fixedDice);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  [[nodiscard]] Subscription subscribe(Events<TableEvent>::Listener listener) {
    return events_.subscribe(std::move(listener));
  }

  /// Null while no match is ready for guests.
  Match* match() const { return isSeated_ ? session_.match() : nullptr; }
  const TableRecord& record() const { return record_; }
  /// A kill could still lose the last change, so guests should not hear of it yet. TableChanged follows.
  bool isBeingStored() const { return storing_.isRunning(); }
  /// Null for a token that nobody here has.
  const Person* find(std::string_view token) const;
  const Person* personAt(Player seat) const;
  bool isPresent(const Person& person) const { return present_.contains(person.token); }
  std::optional<Player> freeSeat() const;
  std::vector<Player> seatsAtWindow() const;
  std::string nameAt(Player seat) const;
  const std::optional<UndoRequest>& undoRequest() const { return undoRequest_; }

  /// Returns the newcomer's token.
  std::string welcome(const std::string& name);
  /// Gives them the first free seat. If there is none, they watch until a game has one.
  void offerSeat(const std::string& token);
  /// Call it once for each of their connections that opens or closes.
  void setPresent(const std::string& token, bool present);
  void say(const std::string& name, std::string_view text);

  void askToUndo(Player seat);
  void answerUndo(Player seat, bool agrees);
  /// Between two, the other wins. With more, the computer plays on in that seat.
  void resign(Player seat);
  void playAgain(std::optional<Move> firstMove = {});

  // For the host alone.
  void remove(const std::string& token);
  /// Whoever sat there goes on watching.
  void giveSeat(Player seat, const Controller& controller);
  void allowHints(bool allowed);
  /// The guests' seats become the window's. With `forget`, the link will not work again.
  void close(bool forget);

 private:
  void matchOpened();
  Seating seatingFor(const Match& next, bool isOurs);
  void handle(const MatchEvent& event);
  void countResult();
  void undoIfAgreed();
  void tell(const std::string& text) { say({}, text); }
  void changed();
  void awaitStorage();
  Match& openMatch() const;

  Session& session_;
  Preferences& preferences_;
  TableRecord record_;
  bool fixedDice_;
  bool isSeated_ = false;
  std::multiset<std::string> present_;
  std::optional<UndoRequest> undoRequest_;
  Task storing_;
  std::chrono::steady_clock::time_point endOfWait_;
  Events<TableEvent> events_;
  Subscription matchEvents_;
  Subscription sessionEvents_;
};

}  // namespace parlor::guests
