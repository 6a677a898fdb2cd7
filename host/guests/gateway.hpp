#pragma once

#include <nlohmann/json_fwd.hpp>

#include "guests/server_link.hpp"
#include "guests/table.hpp"
#include "guests/visitor.hpp"
#include "play/adviser.hpp"

namespace parlor::guests {

inline constexpr int protocolVersion = 1;

/// Stands between a table and its guests' pages. Each page is sent what its seat may know, and its clicks are made into
/// moves here, by the same MoveComposer that serves the window. docs/formats.md has the messages.
class Gateway {
 public:
  Gateway(Table& table, const Places& places, Descriptor listening, protocol::Admit rules, Background& background);
  Gateway(const Gateway&) = delete;
  Gateway& operator=(const Gateway&) = delete;
  ~Gateway();

  /// Sends every page away for good.
  void dismissAll(const std::string& reason);

 private:
  using ConnectionId = protocol::ConnectionId;

  // gateway_input.cpp: what pages say.
  void hear(const protocol::FromServer& message);
  void greet(Visitor& visitor, const nlohmann::json& hello);
  void obey(Visitor& visitor, const nlohmann::json& message);
  void obeyPlayer(Visitor& visitor, Player seat, const nlohmann::json& message);
  void play(Visitor& visitor, Player seat, const nlohmann::json& message);
  void act(Visitor& visitor, const Composed& composed);
  void preview(Visitor& visitor, Player seat, const Composed& click);
  void dismiss(ConnectionId id, const std::string& reason);
  void forget(ConnectionId id);

  // gateway.cpp: what pages are sent.
  void followMatch();
  void refreshSoon();
  void refresh();
  Parts partsFor(Visitor& visitor, const Parts& common, std::set<std::string>& pictureIds);
  Parts commonParts() const;
  PageView& viewFor(Visitor& visitor);
  Player seatOf(const Visitor& visitor) const;
  bool isAwaited(Player seat) const;

  struct CachedView {
    PageView view;
    std::uint64_t revision = 0;
  };

  Table& table_;
  Background& background_;
  Interest alive_;
  PictureStore pictures_;
  std::map<ConnectionId, Visitor> visitors_;
  std::map<std::pair<Player, bool>, CachedView> views_;  // by seat, and whether it is dark

  const Match* followed_ = nullptr;
  std::string game_;
  std::optional<Adviser> adviser_;
  std::uint64_t turn_ = 0;      // counts positions, so that a click on an earlier one does nothing
  std::uint64_t revision_ = 0;  // counts all that changes a view
  bool moved_ = false;
  bool isRefreshDue_ = false;
  Subscription matchEvents_;
  Subscription tableEvents_;
  std::unique_ptr<ServerLink> link_;
};

}  // namespace parlor::guests
