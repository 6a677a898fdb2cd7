// All that is stored of a table, so that it can reopen as it was.
#pragma once

#include <map>
#include <optional>
#include <parlor/basics.hpp>
#include <string>
#include <vector>

#include "app/table_address.hpp"
#include "storage/preferences.hpp"

namespace parlor::guests {

struct Person {
  std::string token;  ///< By which their page returns.
  std::string name;
  Player seat = nobody;
  bool wantsToPlay = false;  ///< And so gets a seat in the next game that has one.
};

struct ChatLine {
  std::string name;  ///< Empty for what the table itself tells.
  std::string text;
};

struct TableRecord {
  std::string secret;
  TableAddress address{};
  bool isOpenInWindow = false;  ///< Still set after a crash, and then the next launch reopens it.
  std::string match{};
  std::string chanceKey{};
  bool isCounted = false;  ///< The match is in the tally.
  std::vector<Player> guestSeats{};
  std::vector<Person> people{};
  std::map<std::string, int> wins{};  ///< By name.
  std::vector<ChatLine> chat{};
  bool allowsHints = false;
};

/// Nothing if there is none, or if it cannot be read.
std::optional<TableRecord> lastTable(const Preferences& preferences);
/// Returns whether it differs from the last.
bool storeTable(Preferences& preferences, const std::optional<TableRecord>& record);

}  // namespace parlor::guests
