#include "app/profile.hpp"

namespace parlor {

Profile::Profile(Places where, RunnerPolicy policy, Database::Access access)
    : places(std::move(where)),
      database(
          places.database(), [this](const std::string& notice) { tell(notice); }, access),
      catalog(places.pluginFolders(), places.scanCache(), std::move(policy)) {
  catalog.setDisabled(preferences.disabledPlugins());
}

void Profile::setListener(Listener listener) {
  const std::scoped_lock lock(mutex_);
  listener_ = std::move(listener);
  if (listener_ && !untold_.empty()) listener_(std::exchange(untold_, {}));
}

void Profile::tell(const std::string& notice) {
  const std::scoped_lock lock(mutex_);
  if (listener_)
    listener_(notice);
  else
    untold_ = notice;
}

}  // namespace parlor
