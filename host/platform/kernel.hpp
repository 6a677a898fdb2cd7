// What this kernel can do to confine a plugin.
#pragma once

#include <string>

namespace parlor {

/// 0 if there is no Landlock.
int landlockVersion();

bool hasSeccomp();

/// What plugins are not kept from on this kernel, in plain words; nothing if they are fully confined.
std::string confinementWarning();

}  // namespace parlor
