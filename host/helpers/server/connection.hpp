#pragma once

#include "helpers/server/hub.hpp"
// After Asio.
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

namespace parlor::server {

/// One request for a file of the page, or one page's WebSocket. It lives for as long as it waits for something.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  enum class Return { never, later };

  Connection(Hub& hub, ConnectionId id, Socket socket);

  void start();
  void send(const std::shared_ptr<const std::string>& text);
  /// Says why, and then hangs up.
  void refuse(const std::string& reason, Return welcome);
  void drop();

 private:
  void answerRequest();
  void respond(boost::beast::http::status status, std::string_view type, std::string_view body);
  void upgrade();
  void readMessage();
  void take(const std::string& text);
  bool isWithinRate();
  void writeNext();
  void dropAfter(std::chrono::seconds patience);

  Hub& hub_;
  ConnectionId id_;
  boost::beast::websocket::stream<Socket, false> stream_;
  boost::asio::steady_timer deadline_;
  boost::beast::flat_buffer buffer_;
  boost::beast::http::request_parser<boost::beast::http::empty_body> request_;
  boost::beast::http::response<boost::beast::http::string_body> response_;
  std::deque<std::shared_ptr<const std::string>> unsent_;
  std::size_t unsentBytes_ = 0;
  std::deque<std::chrono::steady_clock::time_point> lastSecond_;  // when its messages came
  bool isGuest_ = false;
  bool isRefused_ = false;
};

}  // namespace parlor::server
