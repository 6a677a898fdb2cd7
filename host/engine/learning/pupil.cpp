#include "engine/learning/pupil.hpp"

#include <cmath>
#include <numeric>

#include "engine/net/instructions.hpp"

namespace parlor::engine {
namespace {

constexpr std::size_t width = Architecture::width;
constexpr std::size_t unitCount = Architecture::units;
constexpr float layerScale = Architecture::layerScale;
constexpr float fineScale = Architecture::fineScale;
constexpr float ceiling = Architecture::highestActivation / layerScale;

constexpr float netRate = 0.003F;
constexpr float patternRate = 0.3F;
constexpr float weightDecay = 0.01F;

void addTimes(float* sums, const float* row, float factor) {
#pragma omp simd
  for (std::size_t input = 0; input < width; ++input) sums[input] += factor * row[input];
}

float dot(const float* left, const float* right) {
  float sum = 0;
#pragma omp simd reduction(+ : sum) simdlen(32)
  for (std::size_t input = 0; input < width; ++input) sum += left[input] * right[input];
  return sum;
}

std::int16_t rounded(float value, float limit = 32'767) {
  const float bounded = value > limit ? limit : value > -limit ? value : -limit;
  return static_cast<std::int16_t>(bounded + (bounded < 0 ? -0.5F : 0.5F));
}

/// Calls `visit(row, below)` for each row of a bank but those of kind 0. In a pile, `below` is the row for one fewer.
template <class Visit>
void forEachRow(const Architecture& architecture, Visit visit) {
  for (std::size_t place = 0; place < architecture.layout.places.size(); ++place) {
    const Place& held = architecture.layout.places[place];
    for (std::size_t kind = 1; kind <= held.highest; ++kind)
      visit(architecture.rowOf(place, kind), architecture.rowOf(place, held.isPile ? kind - 1 : 0));
  }
}

}  // namespace

Parameters initialParameters(const Architecture& architecture, Random& random) {
  const auto within = [&](float size) { return size * (static_cast<float>(random.below(2001)) / 1000 - 1); };
  Parameters parameters(architecture.size());
  for (float* bank = parameters.data(); bank < parameters.data() + parameters.size(); bank += architecture.bankSize) {
    forEachRow(architecture, [&](std::size_t row, std::size_t /*below*/) {
      std::generate_n(bank + row, width, [&] { return within(0.08F); });
    });
    std::generate_n(bank + architecture.secondLayer + width, (unitCount - 1) * width, [&] { return within(0.15F); });
    std::generate_n(bank + architecture.output, unitCount, [&] { return within(0.2F); });
    bank[architecture.heuristic] = bank[architecture.output] = 1;
  }
  return parameters;
}

Parameters parametersOf(const Weights& weights) {
  const Architecture& architecture = *weights.architecture;
  Parameters parameters(architecture.size());
  for (std::size_t start = 0; start < parameters.size(); start += architecture.bankSize) {
    float* bank = &parameters[start];
    const std::int16_t* stored = &weights.numbers[start];
    forEachRow(architecture, [&](std::size_t row, std::size_t below) {
      for (std::size_t input = 0; input < width; ++input)
        bank[row + input] = static_cast<float>(stored[row + input] - stored[below + input]) / layerScale;
    });
    for (std::size_t index = 0; index < unitCount * width; ++index)
      bank[architecture.secondLayer + index] =
          stored[architecture.secondLayer + Weights::placeInSecondLayer(index / width, index % width)] / layerScale;
    for (std::size_t index = architecture.biases; index < architecture.bankSize; ++index)
      bank[index] = stored[index] / fineScale;
  }
  return parameters;
}

void quantise(const Parameters& parameters, Weights& weights) {
  const Architecture& architecture = *weights.architecture;
  weights.numbers.resize(architecture.size());
  std::vector<float> sums(architecture.secondLayer);
  for (std::size_t start = 0; start < parameters.size(); start += architecture.bankSize) {
    const float* bank = &parameters[start];
    std::int16_t* stored = &weights.numbers[start];
    runWith(bestInstructions(), [&] {
      forEachRow(architecture, [&](std::size_t row, std::size_t below) {
        for (std::size_t input = 0; input < width; ++input) {
          sums[row + input] = sums[below + input] + bank[row + input];
          stored[row + input] = rounded(sums[row + input] * layerScale);
        }
      });
      for (std::size_t index = 0; index < unitCount * width; ++index)
        stored[architecture.secondLayer + Weights::placeInSecondLayer(index / width, index % width)] =
            rounded(bank[architecture.secondLayer + index] * layerScale, Architecture::largestUnitWeight);
      const std::size_t end = architecture.bankSize;
#pragma omp simd
      for (std::size_t index = architecture.biases; index < end; ++index)
        stored[index] = rounded(bank[index] * fineScale);
    });
  }
}

Pupil::Pupil(const Architecture& architecture) : architecture_(architecture) {
  const Layout& layout = architecture.layout;
  const Parameters zeros(architecture.tables);
  moments_.assign(layout.banks, {zeros, zeros, zeros});
  for (const Symmetry symmetry : layout.symmetryList()) {
    std::vector<std::uint16_t>& image = images_.emplace_back(layout.places.size());
    for (std::size_t place = 0; place < image.size(); ++place)
      image[place] = static_cast<std::uint16_t>(place < layout.cells() ? layout.imageOf(place, symmetry) : place);
  }
}

void Pupil::study(std::span<const Example> batch, float pace, Random& random) {
  runWith(bestInstructions(), [&] {
    for (const Example& example : batch) {
      notePlaces(example, images_[random.below(static_cast<std::uint32_t>(images_.size()))]);
      learnFrom(example, pace);
    }
    for (std::size_t bank = 0; bank < moments_.size(); ++bank)
      if (moments_[bank].examples > 0) step(&parameters[bank * architecture_.bankSize], moments_[bank], pace);
  });
}

void Pupil::notePlaces(const Example& example, std::span<const std::uint16_t> image) {
  const Layout& layout = architecture_.layout;
  rows_.clear();
  entries_ = architecture_.patterns.tables();
  filled_ = 0;
  for (std::size_t original = 0; original < image.size(); ++original) {
    if (example.kinds[original] == 0) continue;
    const std::size_t place = image[original];
    const std::uint32_t kind = std::min(example.kinds[original], layout.places[place].highest);
    for (std::size_t row = layout.places[place].isPile ? 1 : std::max(kind, 1U); row <= kind; ++row)
      rows_.push_back(architecture_.rowOf(place, row));
    if (place >= layout.cells()) continue;
    ++filled_;
    for (const auto [pattern, worth] : architecture_.patterns.digitsOf(place)) entries_[pattern] += kind * worth;
  }
  // Empty patterns keep a weight of 0. A large board has hundreds in one table, and their steps would add up to a leap.
  std::size_t kept = 0;
  for (std::size_t pattern = 0; pattern < entries_.size(); ++pattern) {
    const std::uint32_t entry = entries_[kept] = entries_[pattern];
    kept += entry != architecture_.patterns.tables()[pattern] ? 1 : 0;
  }
  entries_.resize(kept);
  const float* tables = parameters.data() + example.bank * architecture_.bankSize + architecture_.tables;
  for (const std::size_t entry : entries_) __builtin_prefetch(tables + 2 * entry);
}

void Pupil::learnFrom(const Example& example, float pace) {
  float* bank = &parameters[example.bank * architecture_.bankSize];
  float* tables = bank + architecture_.tables;
  Moments& moments = moments_[example.bank];
  float* gradient = moments.gradient.data();

  // Forwards.
  alignas(32) Hidden hidden{};
  for (const std::size_t row : rows_) addTimes(hidden.data(), bank + row, 1);
#pragma omp simd
  for (std::size_t input = 0; input < width; ++input)
    hidden[input] = hidden[input] < 0 ? 0 : hidden[input] < ceiling ? hidden[input] : ceiling;
  const float lateness = architecture_.layout.lateness(filled_);
  float early = 0;
  float late = 0;
  for (const std::size_t entry : entries_) {
    early += tables[2 * entry];
    late += tables[2 * entry + 1];
  }
  Units outputs;
  float value = early + (late - early) * lateness;
  for (std::size_t unit = 0; unit < unitCount; ++unit) {
    const float sum = dot(hidden.data(), bank + architecture_.secondLayer + unit * width) +
                      bank[architecture_.biases + unit] + bank[architecture_.heuristic + unit] * example.guess;
    outputs[unit] = unit == 0 ? sum : std::max(sum, 0.0F);
    value += outputs[unit] * bank[architecture_.output + unit];
  }

  // Backwards. This is the slope of the cross-entropy, which keeps teaching where the value is sure and wrong.
  const float error = 2 / (1 + std::exp(-2 * value)) - 1 - example.target;
  const float patternStep = patternRate * pace * error / static_cast<float>(std::max<std::size_t>(entries_.size(), 32));
  for (const std::size_t entry : entries_) {
    tables[2 * entry] -= patternStep * (1 - lateness);
    tables[2 * entry + 1] -= patternStep * lateness;
  }
  alignas(32) Hidden blame{};
  for (std::size_t unit = 0; unit < unitCount; ++unit) {
    if (unit != 0 && outputs[unit] == 0) continue;
    const float share = error * bank[architecture_.output + unit];
    const std::size_t weights = architecture_.secondLayer + unit * width;
    gradient[architecture_.output + unit] += error * outputs[unit];
    gradient[architecture_.biases + unit] += share;
    gradient[architecture_.heuristic + unit] += share * example.guess;
    addTimes(gradient + weights, hidden.data(), share);
    addTimes(blame.data(), bank + weights, share);
    ++moments.unitsActive[unit];
  }
#pragma omp simd
  for (std::size_t input = 0; input < width; ++input) {
    const float isActive = hidden[input] > 0 ? 1.0F : 0.0F;
    blame[input] *= hidden[input] < ceiling ? isActive : 0.0F;
    moments.hiddenActive[input] += isActive;
  }
  for (const std::size_t row : rows_) addTimes(gradient + row, blame.data(), 1);
  ++moments.examples;
}

void Pupil::step(float* bank, Moments& moments, float pace) const {
  constexpr float meanKept = 0.9F;
  constexpr float squareKept = 0.999F;
  // The least gradient that counts. It keeps rare rows calm, and keeps idle ones clear of slow subnormal numbers.
  constexpr float floor = 1e-3F;
  constexpr float trickle = 1e-12F;
  constexpr float warmUpSteps = 200;
  const auto steps = static_cast<float>(++moments.steps);
  const float rate = netRate * pace * std::min(steps / warmUpSteps, 1.0F);
  const float corrected = rate * std::sqrt(1 - std::pow(squareKept, steps));
  float* gradient = moments.gradient.data();
  float* mean = moments.mean.data();
  float* square = moments.square.data();
  const std::size_t count = architecture_.tables;
#pragma omp simd
  for (std::size_t index = 0; index < count; ++index) {
    const float slope = gradient[index] + trickle;
    gradient[index] = 0;
    mean[index] = meanKept * mean[index] + (1 - meanKept) * slope;
    square[index] = squareKept * square[index] + (1 - squareKept) * slope * slope;
    bank[index] -= corrected * mean[index] / (std::sqrt(square[index]) + floor) + rate * weightDecay * bank[index];
  }
  constexpr float largest = Architecture::largestUnitWeight / layerScale;
  for (float& weight : std::span(bank + architecture_.secondLayer, unitCount * width))
    weight = std::clamp(weight, -largest, largest);

  // A unit that is never active gets no gradient, and would be lost for good. So the bias of a sleepy one is raised.
  const float sleepy = 0.05F * moments.examples;
  const std::size_t turnRows = architecture_.rowOf(architecture_.layout.places.size() - 1, 1);
  for (std::size_t input = 0; input < width; ++input)
    for (std::size_t row = turnRows; moments.hiddenActive[input] < sleepy && row < architecture_.secondLayer;
         row += width)
      bank[row + input] += rate;
  for (std::size_t unit = 0; unit < unitCount; ++unit)
    bank[architecture_.biases + unit] += moments.unitsActive[unit] < sleepy ? rate : 0;
  moments.hiddenActive = {};
  moments.unitsActive = {};
  moments.examples = 0;
}

}  // namespace parlor::engine
