#include "engine/net/evaluator.hpp"

#include <bit>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace parlor::engine {
namespace {

using FirstLayer = std::array<std::int16_t, Architecture::width>;
using UnitSums = std::array<std::int32_t, Architecture::units>;

FirstLayer activated(const FirstLayer& sums) {
  FirstLayer inputs;
#pragma omp simd
  for (std::size_t input = 0; input < inputs.size(); ++input)
    inputs[input] = std::min<std::int16_t>(std::max<std::int16_t>(sums[input], 0), Architecture::highestActivation);
  return inputs;
}

UnitSums secondLayerPortably(const FirstLayer& sums, const std::int16_t* weights) {
  const FirstLayer inputs = activated(sums);
  UnitSums units{};
  for (std::size_t input = 0; input < inputs.size(); input += 2, weights += 2 * units.size()) {
#pragma omp simd
    for (std::size_t unit = 0; unit < units.size(); ++unit)
      units[unit] += inputs[input] * weights[2 * unit] + inputs[input + 1] * weights[2 * unit + 1];
  }
  return units;
}

#ifdef __x86_64__
/// One instruction multiplies a pair of inputs by the weights of eight units, and no sum runs across a register.
[[gnu::target("avx2,fma"), gnu::flatten]] UnitSums secondLayerWithAvx2(const FirstLayer& sums,
                                                                       const std::int16_t* weights) {
  const FirstLayer inputs = activated(sums);
  const auto* next = reinterpret_cast<const __m256i*>(weights);
  __m256i low = _mm256_setzero_si256();
  __m256i high = _mm256_setzero_si256();
#pragma GCC unroll 8
  for (std::size_t input = 0; input < inputs.size(); input += 2, next += 2) {
    std::int32_t pair = 0;
    std::memcpy(&pair, &inputs[input], sizeof pair);
    const __m256i pairs = _mm256_set1_epi32(pair);
    low = _mm256_add_epi32(low, _mm256_madd_epi16(pairs, next[0]));
    high = _mm256_add_epi32(high, _mm256_madd_epi16(pairs, next[1]));
  }
  UnitSums units;
  std::memcpy(units.data(), &low, sizeof low);
  std::memcpy(&units[units.size() / 2], &high, sizeof high);
  return units;
}
#else
constexpr auto secondLayerWithAvx2 = secondLayerPortably;
#endif

std::uint64_t wordAt(const PlaceBuffer& kinds, std::size_t place) {
  std::uint64_t word = 0;
  std::memcpy(&word, &kinds[place], sizeof word);
  return word;
}

}  // namespace

Evaluator::Evaluator(const Weights& weights, Instructions instructions)
    : architecture_(*weights.architecture), numbers_(weights.numbers.data()), instructions_(instructions) {
  std::size_t digits = 0;
  for (std::size_t cell = 0; cell < architecture_.layout.cells(); ++cell)
    digits += architecture_.patterns.digitsOf(cell).size();
  changed_.resize(digits);
}

Evaluator::Sums Evaluator::emptySums(const std::int16_t* bank) const {
  Sums sums;
  for (const std::uint32_t entry : architecture_.patterns.tables()) {
    const std::int16_t* weights = bank + architecture_.tables + 2 * std::size_t{entry};
    sums.patterns.push_back({entry, weights[0], weights[1]});
    sums.early += weights[0];
    sums.late += weights[1];
  }
  return sums;
}

float Evaluator::valueOf(const State& state, Player viewer) {
  const auto bankOf = [&](Player seat) { return numbers_ + architecture_.bankOf(seat) * architecture_.bankSize; };
  while (std::ssize(sums_) <= viewer) sums_.push_back(emptySums(bankOf(static_cast<Player>(sums_.size()))));
  Sums& sums = sums_[static_cast<std::size_t>(viewer)];
  const std::int16_t* bank = bankOf(viewer);
  const Layout& layout = architecture_.layout;

  layout.read(state, viewer, kinds_);
  runWith(instructions_, [&] { catchUp(sums, bank); });
  const auto secondLayer = instructions_ == Instructions::avx2 ? secondLayerWithAvx2 : secondLayerPortably;
  const UnitSums units = secondLayer(sums.firstLayer, bank + architecture_.secondLayer);

  constexpr float fine = 1.0F / Architecture::fineScale;
  constexpr float coarse = 1.0F / (Architecture::layerScale * Architecture::layerScale);
  const float guess = layout.squashed(state, viewer);
  lookUpChanged(sums, bank);
  const std::int16_t* biases = bank + architecture_.biases;
  const std::int16_t* trust = bank + architecture_.heuristic;
  const std::int16_t* output = bank + architecture_.output;
  std::array<float, Architecture::units> inputs;
#pragma omp simd
  for (std::size_t unit = 0; unit < units.size(); ++unit)
    inputs[unit] = static_cast<float>(units[unit]) * coarse + (biases[unit] + trust[unit] * guess) * fine;
  // Four running sums in a fixed order, so that they can share a register and still round alike everywhere.
  std::array<float, 4> parts{std::min(inputs[0], 0.0F) * output[0]};
  for (std::size_t first = 0; first < units.size(); first += parts.size()) {
#pragma omp simd
    for (std::size_t part = 0; part < parts.size(); ++part)
      parts[part] += (inputs[first + part] > 0 ? inputs[first + part] : 0.0F) * output[first + part];
  }
  const float patterns =
      static_cast<float>(sums.early) + static_cast<float>(sums.late - sums.early) * layout.lateness(sums.filled);
  return ((parts[0] + parts[1]) + (parts[2] + parts[3]) + patterns) * fine;
}

void Evaluator::catchUp(Sums& sums, const std::int16_t* bank) {
  changes_ = 0;
  const std::size_t places = architecture_.layout.places.size();
  for (std::size_t first = 0; first < places; first += sizeof(std::uint64_t)) {
    for (std::uint64_t differences = wordAt(kinds_, first) ^ wordAt(sums.kinds, first); differences != 0;) {
      const int byte = std::countr_zero(differences) / 8;
      change(sums, bank, first + static_cast<std::size_t>(byte));
      differences &= ~(std::uint64_t{0xff} << 8 * byte);
    }
    std::memcpy(&sums.kinds[first], &kinds_[first], sizeof(std::uint64_t));
  }
  // The tables are larger than the nearest caches, so their entries are sent for now, and read after the net's work.
  const auto sendFor = [&](const Pattern& pattern) {
    __builtin_prefetch(bank + architecture_.tables + 2 * std::size_t{pattern.entry});
  };
  if (isQuickerToReadAll(sums))
    std::ranges::for_each(sums.patterns, sendFor);
  else
    for (const std::uint16_t index : std::span(changed_).first(changes_)) sendFor(sums.patterns[index]);
}

void Evaluator::change(Sums& sums, const std::int16_t* bank, std::size_t place) {
  const std::uint8_t highest = architecture_.layout.places[place].highest;
  const std::uint8_t before = std::min(sums.kinds[place], highest);
  const std::uint8_t after = std::min(kinds_[place], highest);
  const std::int16_t* removed = bank + architecture_.rowOf(place, before);
  const std::int16_t* added = bank + architecture_.rowOf(place, after);
#pragma omp simd
  for (std::size_t input = 0; input < Architecture::width; ++input)
    sums.firstLayer[input] = static_cast<std::int16_t>(sums.firstLayer[input] + added[input] - removed[input]);
  if (place >= architecture_.layout.cells()) return;

  sums.filled += (after != 0 ? 1 : 0) - (before != 0 ? 1 : 0);
  std::uint16_t* changed = changed_.data() + changes_;
  const std::span<const Patterns::Digit> digits = architecture_.patterns.digitsOf(place);
  changes_ += digits.size();
  for (const auto [pattern, worth] : digits) {
    sums.patterns[pattern].entry += static_cast<std::uint32_t>((after - before) * worth);
    *changed++ = pattern;
  }
}

void Evaluator::lookUpChanged(Sums& sums, const std::int16_t* bank) const {
  const std::int16_t* tables = bank + architecture_.tables;
  std::int32_t early = 0;
  std::int32_t late = 0;
  const auto lookUp = [&](Pattern& pattern) {
    const std::int16_t* weights = tables + 2 * std::size_t{pattern.entry};
    early += weights[0] - std::exchange(pattern.early, weights[0]);
    late += weights[1] - std::exchange(pattern.late, weights[1]);
  };
  if (isQuickerToReadAll(sums))
    std::ranges::for_each(sums.patterns, lookUp);
  else
    for (const std::uint16_t index : std::span(changed_).first(changes_)) lookUp(sums.patterns[index]);
  sums.early += early;
  sums.late += late;
}

}  // namespace parlor::engine
