#pragma once

#include "app/profile.hpp"
#include "guests/table.hpp"

namespace parlor::guests {

class Gateway;

/// A table that guests can reach: it listens for as long as this lives.
class OpenTable {
 public:
  struct Plan {
    TableAddress address{};
    std::optional<TableRecord> last{};  ///< To reopen, on the same link.
    bool inWindow = false;
    bool fixedDice = false;
  };

  /// Throws an Error if it cannot listen.
  OpenTable(Session& session, Profile& profile, Background& background, const Plan& plan);
  OpenTable(const OpenTable&) = delete;
  OpenTable& operator=(const OpenTable&) = delete;
  /// The pages wait for it to reopen.
  ~OpenTable();

  /// The whole invitation.
  const std::string& url() const { return url_; }
  Table& table() { return *table_; }

  /// Sends the guests away, and forgets the link. Nothing else may be called afterwards.
  void closeForGood();

 private:
  std::string url_;
  std::unique_ptr<Table> table_;
  std::unique_ptr<Gateway> gateway_;
};

}  // namespace parlor::guests
