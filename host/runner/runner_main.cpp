// parlor-runner: confines itself, loads one plugin, and serves the host.
#include <dlfcn.h>
#include <unistd.h>

#include <boost/dll/shared_library.hpp>
#include <cstdio>
#include <string_view>

#include "core/error.hpp"
#include "core/text.hpp"
#include "runner/confinement.hpp"
#include "runner/host_link.hpp"
#include "runner/server.hpp"

namespace {

using namespace parlor;

constexpr parlor_host host{sizeof host, PARLOR_ABI_VERSION,
                           [](const char* reason) { runner::die(inspect::readText(reason, PARLOR_TEXT_CAPACITY)); },
                           [](const char* /*id*/) -> const void* { return nullptr; }};

// Boost's error codes mislead, so the reason comes from the loader's own words.
std::string whyItWillNotLoad(const std::string& path) {
  std::string words = inspect::readText(::dlerror());
  if (const std::size_t end = words.find(": cannot open shared object file");
      end != std::string::npos && !words.starts_with(path))
    return tr("it needs the library {}, which is not installed", words.substr(0, end));
  if (words.starts_with(path)) words.erase(0, path.size() + 2);
  return tr("it will not load: {}", words);
}

boost::dll::shared_library load(bool confined) {
  // A debugger would take "self" to mean itself.
  const std::string path =
      fmt::format("/proc/{}/fd/{}", confined ? "self" : std::to_string(::getpid()), protocol::pluginDescriptor);
  std::error_code failure;
  // With lazy binding, a missing symbol would only show in the middle of a game.
  boost::dll::shared_library library(path, boost::dll::load_mode::rtld_now, failure);
  if (failure) throw Error(whyItWillNotLoad(path));
  if (!library.has("parlor_entry")) throw Error(tr("it is a library, but not a Parlor game: it has no parlor_entry"));
  return library;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("parlor starts this program by itself.\n", stderr);
    return 2;
  }
  const bool confined = std::string_view(argv[1]) != protocol::unconfinedFlag;
  try {
    confinement::dieWithHost();
    std::setvbuf(stdout, nullptr, _IOLBF, 0);  // so that what a plugin printed outlives its crash
    if (confined) {
      runner::reportStackOverflow();
      confinement::enter();  // before loading, as a library's constructors run inside dlopen
    }
    const boost::dll::shared_library library = load(confined);
    if (confined) confinement::closeFileSystem();
    runner::serve(inspect::readGames(library.get<decltype(parlor_entry)>("parlor_entry")(&host)));
  } catch (const std::exception& error) {
    runner::send(0, protocol::Failure{false, error.what()});
    ::_exit(1);
  }
}
