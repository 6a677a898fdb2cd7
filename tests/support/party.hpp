// A table with a window and guests, but with no display and no sockets.
#pragma once

#include <list>
#include <nlohmann/json.hpp>

#include "guests/gateway.hpp"
#include "support/sitting.hpp"

namespace parlor::test {

using Json = nlohmann::json;

/// One tab of a guest's browser. Like the real page, it numbers its inputs and keeps them until they are acknowledged.
struct Tab {
  std::string id;
  std::string token{};
  protocol::ConnectionId connection = 0;  ///< It is 0 while the tab is cut off.
  Json parts = Json::object();            ///< This is the latest of each.
  std::vector<Json> unacknowledged{};
  std::uint64_t lastNumber = 0;

  /// Gives an input its number, and the turn that the tab shows.
  Json stamp(Json input);
  void hear(const Json& message);

  std::string name() const { return parts.at("you").at("name"); }
  Player seat() const {
    return parts.at("you").at("seat").is_null() ? nobody : parts.at("you").at("seat").get<Player>();
  }
  std::string notice() const { return parts.at("notice").at("text"); }
  std::string prompt() const { return parts.at("desk").at("prompt").at("text"); }
  std::vector<std::string> cells() const { return parts.at("names"); }
};

/// Its host is called Hal.
class Party {
 public:
  explicit Party(const Scratch& home);
  ~Party();

  /// Opens a new table with a new match. With no seating, the table plans that.
  void open(const std::string& game, const Seating& seating = {}, const Settings& options = {});
  /// Opens a new table, and leaves the session where it is.
  void openEmpty();
  void reopen();
  /// The table stays stored.
  void stop();
  /// As Close Table does.
  void closeForGood();

  Table& table() { return table_.value(); }
  Match& match() { return sitting.match(); }
  Desk& hostDesk() { return *hostDesk_; }
  Desk& deskOf(const Tab& tab) { return *gateway_->deskOf(personOf(tab)); }
  PersonId personOf(const Tab& tab) { return table().roster().holderOf(tab.token)->id; }
  /// The names in the seats, with spaces between. The computer goes by its level.
  std::string seats();
  std::string lastLine() { return table().chat().back().inFull(); }

  // These do not wait for what follows.
  void connect(Tab& tab);
  void cut(Tab& tab);
  void deliver(const Tab& tab, const Json& message);

  // These do.
  Tab& newTab(const std::string& token = {});
  Tab& join(const std::string& name, bool watches = false);
  void send(Tab& tab, Json input);
  void click(Tab& tab, const std::string& cells);
  void answer(Tab& tab, bool agrees) { send(tab, {{"type", "answer"}, {"agree", agrees}}); }
  void hostDoes(DeskInput::Action action);
  void settle();

  Sitting sitting;
  /// It is called after a tab has taken in a message.
  std::function<void(const Tab&)> heard = [](const Tab& /*tab*/) {};
  std::list<Tab> tabs;

 private:
  void serve(TableRecord record);
  void followMatch();
  void relay(const protocol::ToServer& message);

  Path painter_;
  std::optional<Table> table_;
  std::optional<TableCompany> company_;
  std::optional<guests::Gateway> gateway_;
  std::unique_ptr<Desk> hostDesk_;
  protocol::ConnectionId lastConnection_ = 0;
  Subscription sessionEvents_;
};

}  // namespace parlor::test
