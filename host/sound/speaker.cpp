#include "sound/speaker.hpp"

#include <dlfcn.h>
#include <pulse/simple.h>

#include <atomic>
#include <system_error>
#include <thread>

#include "sound/synthesis.hpp"

namespace parlor {
namespace {

struct Pulse {
  void* library = ::dlopen("libpulse-simple.so.0", RTLD_NOW | RTLD_LOCAL);
  decltype(&pa_simple_new) open = find<decltype(open)>("pa_simple_new");
  decltype(&pa_simple_write) write = find<decltype(write)>("pa_simple_write");
  decltype(&pa_simple_drain) drain = find<decltype(drain)>("pa_simple_drain");
  decltype(&pa_simple_free) close = find<decltype(close)>("pa_simple_free");

  template <class Function>
  Function find(const char* name) const {
    return reinterpret_cast<Function>(library == nullptr ? nullptr : ::dlsym(library, name));
  }
};

// A stream lasts for one sound, so that the device can sleep between moves.
void playAndWait(const std::vector<Sound>& sounds) {
  static const Pulse pulse;
  if (!pulse.open || !pulse.write || !pulse.drain || !pulse.close) return;
  constexpr auto usual = static_cast<std::uint32_t>(-1);
  constexpr std::uint32_t bytesAhead = samplesASecond / 10;  // 50 ms, where the usual is two seconds
  const pa_sample_spec format{PA_SAMPLE_S16NE, samplesASecond, 1};
  const pa_buffer_attr buffering{usual, bytesAhead, usual, usual, usual};
  pa_simple* stream =
      pulse.open(nullptr, "Parlor", PA_STREAM_PLAYBACK, nullptr, "Game", &format, nullptr, &buffering, nullptr);
  if (stream == nullptr) return;
  const Samples samples = samplesOf(sounds);
  if (pulse.write(stream, samples.data(), samples.size() * sizeof samples[0], nullptr) == 0)
    pulse.drain(stream, nullptr);
  pulse.close(stream);
}

}  // namespace

// The threads are detached, since a sound server that hangs must not keep Parlor from quitting.
void playSounds(std::vector<Sound> sounds) {
  constexpr int mostAtOnce = 4;
  static std::atomic<int> playing = 0;
  if (sounds.empty() || playing >= mostAtOnce) return;
  ++playing;
  try {
    std::thread([sounds = std::move(sounds)] {
      playAndWait(sounds);
      --playing;
    }).detach();
  } catch (const std::system_error&) {
    --playing;
  }
}

}  // namespace parlor
