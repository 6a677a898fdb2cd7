// Which requests the server answers. A page on another site must not be able to use a guest's browser to reach it.
#pragma once

#include <string_view>

namespace parlor::server {

/// An address in numbers, localhost, this machine's name, a name that only the local network can give, or the public
/// name. Any other could be an attacker's, pointed at this machine.
bool isOurHost(std::string_view host, std::string_view publicOrigin, std::string_view machineName);

/// The page's own, or none at all, as from a program that is no browser.
bool isOurOrigin(std::string_view origin, std::string_view host, std::string_view publicOrigin);

}  // namespace parlor::server
