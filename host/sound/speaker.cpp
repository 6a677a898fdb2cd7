#include "sound/speaker.hpp"

#include <dlfcn.h>
#include <pulse/simple.h>

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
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

// The threads that play are detached, so this is never destroyed.
struct Streams {
  std::atomic<int> playing = 0;
  std::mutex mutex;
  std::condition_variable finished;
  std::uint64_t lastFinished = 0;
};

Streams& streams() {
  static auto* const shared = new Streams;
  return *shared;
}

/// A TV or a USB device loses the sound that wakes it, so the last stream to have played stays open for a minute.
void lingerUntilAnotherFinishes() {
  std::unique_lock held(streams().mutex);
  const std::uint64_t own = ++streams().lastFinished;
  streams().finished.notify_all();
  streams().finished.wait_for(held, std::chrono::minutes(1), [own] { return streams().lastFinished != own; });
}

using Stream = std::unique_ptr<pa_simple, decltype(&pa_simple_free)>;

/// Gives the stream, still open, or else null if there is no sound server.
Stream playAndWait(const std::vector<Sound>& sounds) {
  static const Pulse pulse;
  if (!pulse.open || !pulse.write || !pulse.drain || !pulse.close) return {nullptr, nullptr};
  constexpr auto usual = static_cast<std::uint32_t>(-1);
  constexpr std::uint32_t bytesAhead = samplesASecond / 10;  // 50 ms, where the usual is two seconds
  const pa_sample_spec format{PA_SAMPLE_S16NE, samplesASecond, 1};
  const pa_buffer_attr buffering{usual, bytesAhead, usual, usual, usual};
  Stream stream(
      pulse.open(nullptr, "Parlor", PA_STREAM_PLAYBACK, nullptr, "Game", &format, nullptr, &buffering, nullptr),
      pulse.close);
  const Samples samples = stream ? samplesOf(sounds) : Samples();
  if (stream && pulse.write(stream.get(), samples.data(), samples.size() * sizeof samples[0], nullptr) == 0)
    pulse.drain(stream.get(), nullptr);
  return stream;
}

}  // namespace

// The threads are detached, since a sound server that hangs must not keep Parlor from quitting.
void playSounds(std::vector<Sound> sounds) {
  constexpr int mostAtOnce = 4;
  std::atomic<int>& playing = streams().playing;
  if (sounds.empty() || playing >= mostAtOnce) return;
  ++playing;
  try {
    std::thread([sounds = std::move(sounds)] {
      const Stream stream = playAndWait(sounds);
      --streams().playing;
      if (stream) lingerUntilAnotherFinishes();
    }).detach();
  } catch (const std::system_error&) {
    --playing;
  }
}

}  // namespace parlor
