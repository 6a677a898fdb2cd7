// The shape of what is learned. A position's value is the sum of two models, since neither is the better in every game:
//
//   the net:       a row of 128 for each place and kind, summed -> 16 units, with the heuristic as one more input -> 1
//   the patterns:  an early and a late weight for what each line and block of the grid holds
//
// The sum is a logit: its tanh is the reward to expect.
#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <vector>

#include "engine/net/layout.hpp"
#include "engine/net/patterns.hpp"

namespace parlor::engine {

template <class Number>
using Aligned = std::vector<Number, boost::alignment::aligned_allocator<Number, 64>>;

/// Where each weight of one bank lies, in a flat array.
struct Architecture {
  static constexpr std::size_t width = 128;
  /// The first of these has no ReLU, so that it carries the first layer and the heuristic straight to the result.
  static constexpr std::size_t units = 16;
  static constexpr std::size_t mostRows = 8192;

  /// Both layers are stored in this many parts of 1. With these limits, the second layer's sums fit in 32 bits.
  static constexpr int layerScale = 1024;
  static constexpr int highestActivation = 4095;
  static constexpr int largestUnitWeight = 4000;
  /// The other weights are stored in this many.
  static constexpr int fineScale = 4096;

  explicit Architecture(Layout given) : layout(std::move(given)), patterns(layout) {
    for (const Place& place : layout.places) {
      firstRow.push_back(static_cast<std::uint32_t>(secondLayer));
      secondLayer += (place.highest + std::size_t{1}) * width;
    }
    biases = secondLayer + units * width;
    heuristic = biases + units;
    output = heuristic + units;
    tables = output + 2 * units;  // The gap keeps the tables on a cache line.
    bankSize = tables + (2 * patterns.entries() + width - 1) / width * width;
  }

  /// The row of kind 0 is all zeros.
  std::size_t rowOf(std::size_t place, std::size_t kind) const { return firstRow[place] + kind * width; }
  std::size_t bankOf(Player viewer) const { return layout.banks == 1 ? 0 : static_cast<std::size_t>(viewer); }
  std::size_t size() const { return layout.banks * bankSize; }

  Layout layout;
  Patterns patterns;
  std::vector<std::uint32_t> firstRow;
  std::size_t secondLayer = 0;
  std::size_t biases = 0;
  std::size_t heuristic = 0;
  std::size_t output = 0;
  std::size_t tables = 0;
  std::size_t bankSize = 0;
};

/// What the search judges by: all banks, in 16 bits. A pile's row is the whole of its effect, and the second layer is
/// in the order in which a vector unit wants it: for each pair of inputs, each unit's two weights.
struct Weights {
  std::shared_ptr<const Architecture> architecture;
  Aligned<std::int16_t> numbers;

  static constexpr std::size_t placeInSecondLayer(std::size_t unit, std::size_t input) {
    return input / 2 * 2 * Architecture::units + 2 * unit + input % 2;
  }
};

}  // namespace parlor::engine
