#include "guests/open_table.hpp"

#include "guests/gateway.hpp"
#include "model/secret_keys.hpp"
#include "platform/network.hpp"

namespace parlor::guests {
namespace {

/// The same port each time suits a firewall and keeps the link, but unless it is `required`, any is better than none.
Listener listenFor(const TableAddress& address, bool required) {
  constexpr int usualPort = 7275;
  try {
    return listenOn(address.listen, address.port.value_or(usualPort));
  } catch (const Error&) {
    if (required) throw;
    return listenOn(address.listen, 0);
  }
}

std::string originOf(const std::string& url) {
  if (url.empty()) return {};
  const std::size_t start = url.starts_with("https://") ? 8 : url.starts_with("http://") ? 7 : url.size();
  if (start == url.size() || url.find_first_of("#? ") != std::string::npos || url != oneLine(url))
    throw Error(tr("the public URL must be like https://games.example/parlor, not \"{}\"", oneLine(url, 80)));
  return url.substr(0, url.find('/', start));
}

}  // namespace

OpenTable::OpenTable(Session& session, Profile& profile, Background& background, const Plan& plan) {
  TableRecord record = plan.last.value_or(TableRecord{freshSecret(bitsInALink), {"0.0.0.0"}});
  TableAddress& address = record.address;
  if (!plan.address.listen.empty()) address.listen = plan.address.listen;
  if (plan.address.port && (*plan.address.port != 0 || !address.port)) address.port = plan.address.port;
  if (!plan.address.publicUrl.empty()) address.publicUrl = plan.address.publicUrl;
  const std::string origin = originOf(address.publicUrl);
  const std::string host = origin.empty() ? hostFor(address.listen) : "";
  if (stampOf(profile.places.server()) == FileStamp())
    throw Error(tr("{} is missing", profile.places.server().string()));

  Listener listener = listenFor(address, address.port && plan.address.port != 0);
  address.port = listener.port;
  url_ = origin.empty() ? fmt::format("http://{}:{}", host, listener.port) : address.publicUrl;
  url_ += (url_.ends_with('/') ? "#" : "/#") + record.secret;
  record.isOpenInWindow = plan.inWindow;
  const protocol::Admit rules{record.secret, origin};
  table_ = std::make_unique<Table>(session, profile.preferences, background, std::move(record), plan.fixedDice);
  gateway_ = std::make_unique<Gateway>(*table_, profile.places, std::move(listener.socket), rules, background);
}

OpenTable::~OpenTable() {
  gateway_.reset();
  if (table_) table_->close(false);
}

void OpenTable::closeForGood() {
  gateway_->dismissAll(tr("The host has closed the table. Thank you for playing"));
  gateway_.reset();
  std::exchange(table_, nullptr)->close(true);
}

}  // namespace parlor::guests
