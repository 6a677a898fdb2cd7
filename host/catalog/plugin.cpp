#include "catalog/plugin.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include "catalog/elf_check.hpp"
#include "core/text.hpp"

namespace parlor {

Plugin::Plugin(Path file, RunnerPolicy policy) : file_(std::move(file)), policy_(std::move(policy)) {
  const std::string bytes = readFile(file_, mostMegabytes);
  requireSharedLibrary(bytes);
  sealed_ = Descriptor(::memfd_create("plugin", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!sealed_ || !writeAll(sealed_.get(), bytes) ||
      ::fcntl(sealed_.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL) != 0)
    throw Error(tr("it cannot be copied into memory: {}", lastSystemError()));
}

std::vector<GameInfo> Plugin::describe(const Attention& attention) {
  const auto whileLoading = [](const std::exception& fault) { return tr("while loading, it {}", fault.what()); };
  try {
    std::vector<GameInfo> games = liveRunner()->call(protocol::Describe{}, attention).games;
    if (games.empty()) throw inspect::Flaw("it holds no games");
    inspect::require::atMost(games.size(), inspect::limit::games, "games in a plugin");
    for (const GameInfo& game : games) inspect::validate(game);
    return games;
  } catch (const Hang& hang) {
    throw Hang(whileLoading(hang));
  } catch (const Fault& fault) {
    throw Error(whileLoading(fault));
  } catch (const inspect::Flaw& flaw) {
    throw Error(flaw.what());
  }
}

std::string Plugin::bytes() const { return readFile(fmt::format("/proc/self/fd/{}", sealed_.get()), mostMegabytes); }

std::string Plugin::output() const {
  const std::scoped_lock lock(mutex_);
  return runner_ ? runner_->output() : std::string();
}

std::shared_ptr<Connection> Plugin::liveRunner() {
  constexpr std::chrono::seconds patience(5);
  const std::scoped_lock lock(mutex_);
  if (!runner_ || !runner_->isAlive())
    runner_ = std::make_shared<Connection>(Launch{policy_.program, policy_.confined, sealed_.get()}, patience);
  return runner_;
}

}  // namespace parlor
