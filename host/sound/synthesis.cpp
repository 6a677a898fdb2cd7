#include "sound/synthesis.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <parlor/random.hpp>
#include <utility>

namespace parlor {
namespace {

/// Times are in seconds, and pitches in hertz.
class Track {
 public:
  /// Something small and hard is struck: a pitch and a partial that is out of tune with it die away at once.
  void knock(double start, double pitch, double decay, double loudness) {
    add(start, decay, [&](double time) {
      return loudness * (sine(pitch, time) + 0.5 * sine(pitch * 2.76, time) + 0.6 * noise() * std::exp(-time / 0.002));
    });
  }

  void chime(double start, double pitch, double decay, double loudness) {
    add(start, decay, [&](double time) {
      return loudness * (sine(pitch, time) + 0.25 * sine(2 * pitch, time) + 0.08 * sine(3 * pitch, time));
    });
  }

  /// Card on cloth: noise, softened, that swells and fades.
  void swish(double start, double loudness) {
    double softened = 0;
    add(start, 0.03, [&](double time) {
      softened += 0.45 * (noise() - softened);
      return loudness * softened * std::min(time / 0.03, 1.0);
    });
  }

  void tune(double start, double step, std::initializer_list<double> pitches, double decay) {
    for (const double pitch : pitches) chime(std::exchange(start, start + step), pitch, decay, 0.16);
  }

  Samples samples() const {
    Samples all;
    all.reserve(levels_.size());
    for (const double level : levels_) all.push_back(static_cast<std::int16_t>(std::tanh(level) * 30'000));
    return all;
  }

 private:
  static double sine(double pitch, double time) { return std::sin(2 * std::numbers::pi * pitch * time); }
  double noise() { return random_.below(2001) / 1000.0 - 1; }

  template <class Wave>
  void add(double start, double decay, Wave wave) {
    constexpr double attack = 0.001;  // Any quicker would click.
    const auto first = static_cast<std::size_t>(start * samplesASecond);
    const auto count = static_cast<std::size_t>(6 * decay * samplesASecond);
    levels_.resize(std::max(levels_.size(), first + count));
    for (std::size_t index = 0; index < count; ++index) {
      const double time = static_cast<double>(index) / samplesASecond;
      levels_[first + index] += wave(time) * std::min(time / attack, 1.0) * std::exp(-time / decay);
    }
  }

  Random random_{1};
  std::vector<double> levels_;
};

void addTo(Track& track, Sound sound) {
  constexpr double afterMove = 0.28;
  constexpr double a4 = 440;
  constexpr double c5 = 523.25;
  constexpr double e5 = 659.26;
  constexpr double g5 = 783.99;
  switch (sound) {
    case Sound::place: return track.knock(0, 420, 0.016, 0.35);
    case Sound::capture: track.knock(0, 640, 0.012, 0.35); return track.knock(0.07, 270, 0.028, 0.42);
    case Sound::dice:
      for (const double bounce : {0.0, 0.045, 0.11, 0.15, 0.215, 0.25, 0.29, 0.315})
        track.knock(bounce, 1150 + 400 * std::sin(bounce * 97), 0.007, 0.3 - 0.6 * bounce);
      return;
    case Sound::cards: track.swish(0, 0.9); return track.knock(0.07, 210, 0.01, 0.16);
    case Sound::chips:
      for (const double clink : {0.0, 0.05, 0.085}) track.knock(clink, 2500 + 4000 * clink, 0.008, 0.2 - clink);
      return;
    case Sound::yourTurn: return track.chime(afterMove, 2 * a4, 0.06, 0.07);
    case Sound::bigMoment:
      track.knock(afterMove, 98, 0.09, 0.4);
      return track.tune(afterMove, 0.03, {c5 / 2, g5 / 2, c5, g5}, 0.13);
    case Sound::win: return track.tune(afterMove, 0.09, {c5, e5, g5, 2 * c5}, 0.14);
    case Sound::draw: return track.tune(afterMove, 0.14, {c5, c5}, 0.11);
    case Sound::loss: return track.tune(afterMove, 0.15, {a4, g5 / 2, e5 / 2}, 0.13);
  }
}

}  // namespace

Samples samplesOf(std::span<const Sound> sounds) {
  Track track;
  for (const Sound sound : sounds) addTo(track, sound);
  return track.samples();
}

}  // namespace parlor
