#include "platform/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <array>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor {
namespace {

// Phones are seldom on the networks that containers and virtual machines make.
bool isMadeUp(std::string_view name) {
  return name.starts_with("docker") || name.starts_with("virbr") || name.starts_with("br-") || name.starts_with("veth");
}

std::string addressOnNetwork() {
  ifaddrs* first = nullptr;
  ::getifaddrs(&first);
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, ::freeifaddrs);
  std::array<char, INET_ADDRSTRLEN> text{};
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool isUp = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!isUp || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(), text.size());
    if (!isMadeUp(entry->ifa_name)) break;
  }
  if (text[0] == 0) throw Error(tr("this computer is on no network, so nobody could join"));
  return text.data();
}

}  // namespace

Listener listenOn(const std::string& address, int port) {
  addrinfo wanted{};
  wanted.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV | AI_PASSIVE;
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (::getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &found) != 0)
    throw Error(tr("\"{}\" is no address to listen on: write one in numbers, such as 127.0.0.1", oneLine(address, 60)));
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> place(found, ::freeaddrinfo);

  Listener listener{Descriptor(::socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0))};
  const int socket = listener.socket.get();
  const int on = 1;
  ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);  // so that a table can reopen at once
  if (::bind(socket, place->ai_addr, place->ai_addrlen) != 0 || ::listen(socket, SOMAXCONN) != 0) {
    if (errno == EADDRINUSE) throw Error(tr("port {} is in use by another program", port));
    throw Error(tr("cannot listen on {}, port {}: {}", address, port, lastSystemError()));
  }
  sockaddr_in6 bound{};  // Its port lies where that of a sockaddr_in does.
  socklen_t size = sizeof bound;
  ::getsockname(socket, reinterpret_cast<sockaddr*>(&bound), &size);
  listener.port = ntohs(bound.sin6_port);
  return listener;
}

std::string hostFor(const std::string& address) {
  if (address == "0.0.0.0" || address == "::") return addressOnNetwork();
  return address.find(':') == std::string::npos ? address : "[" + address + "]";
}

}  // namespace parlor
