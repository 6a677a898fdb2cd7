// All that is stored of a table but for its matches, so that it can reopen as it was.
#pragma once

#include <map>
#include <optional>

#include "app/table_address.hpp"
#include "table/chat.hpp"
#include "table/person.hpp"

namespace parlor {

/// The match that was open at a table of release 2. It joins the table's matches when that first reopens.
struct InheritedMatch {
  std::string id;
  std::string chanceKey;
  bool isCounted = false;                   ///< Its ending is in the opening wins already.
  std::map<Player, PersonId> guestSeats{};  ///< A free one has no person.

  bool operator==(const InheritedMatch&) const = default;
};

struct TableRecord {
  std::string id;
  std::string secret;
  TableAddress address{};
  bool isOpenInWindow = false;  ///< It is still set after a crash, and then the next launch reopens the table.
  int openings = 0;             ///< How often it has been opened.
  bool allowsHints = false;
  std::vector<Person> people{};
  PersonId lastPerson = theHost;
  std::vector<ChatLine> chat{};
  std::map<std::string, int> openingWins{};  ///< These are the wins that release 2 stored, by name.
  std::optional<InheritedMatch> inherited{};

  /// A table with a new link, at which there is only the host.
  static TableRecord fresh(const std::string& hostName, bool hostPlays);
};

std::string textOf(const TableRecord& record);

/// Reads what textOf wrote, or what release 2 did. It gives nothing if the text is neither.
std::optional<TableRecord> parseTableRecord(const std::string& text);

}  // namespace parlor
