#include "engine/net/patterns.hpp"

#include <cmath>
#include <map>

namespace parlor::engine {
namespace {

// Larger tables learn too slowly, and fall out of the processor's cache.
constexpr double largestTable = 20'000;
constexpr std::size_t mostEntries = 500'000;
constexpr int largestSmallBoard = 8;

using Cells = std::vector<std::size_t>;

struct Spot {
  int row;
  int column;
  int seen;
  auto operator<=>(const Spot&) const = default;  // NOLINT(modernize-use-nullptr): it misreads <=>
};

/// Cuts a grid into patterns, leaving out the cells that never hold anything.
class Cutter {
 public:
  explicit Cutter(const Layout& layout) : layout_(layout), radix_(layout.places[0].highest + 1) {}

  bool isLarge() const { return std::max(layout_.rows, layout_.columns) > largestSmallBoard; }
  int radix() const { return radix_; }
  std::size_t longest() const {
    return static_cast<std::size_t>(std::log(largestTable) / std::log(std::max(radix_, 2)));
  }

  /// Whole lines where they fit in a table, or else every stretch that does.
  void addLines(std::vector<Cells>& patterns) const {
    constexpr std::size_t shortest = 4;
    const std::size_t most = std::min<std::size_t>(longest(), isLarge() ? 7 : largestSmallBoard);
    for (const auto& [down, across] : {std::pair(0, 1), {1, 0}, {1, 1}, {1, -1}}) {
      for (std::size_t cell = 0; cell < layout_.cells(); ++cell) {
        const Spot start = spotOf(cell);
        if (contains(start.row - down, start.column - across)) continue;
        Cells line;
        for (int step = 0; contains(start.row + step * down, start.column + step * across); ++step)
          addIfUsed(line, start.row + step * down, start.column + step * across);
        const auto length = static_cast<std::ptrdiff_t>(std::min(line.size(), most));
        for (auto first = line.begin(); std::cmp_greater_equal(length, shortest) && line.end() - first >= length;
             ++first)
          patterns.emplace_back(first, first + length);
      }
    }
  }

  void addBlocks(std::vector<Cells>& patterns, int height, int width) const {
    for (int top = 0; top + height <= layout_.rows; ++top) {
      for (int left = 0; left + width <= layout_.columns; ++left) {
        Cells block;
        for (int index = 0; index < height * width; ++index)
          addIfUsed(block, top + index / width, left + index % width);
        if (block.size() > 1) patterns.push_back(block);
      }
    }
  }

  /// Patterns with the same spots, in any order, share a table.
  std::vector<Spot> spotsOf(const Cells& cells, Symmetry symmetry) const {
    std::vector<Spot> spots;
    for (const std::size_t cell : cells) spots.push_back(spotOf(layout_.imageOf(cell, symmetry)));
    const Spot origin = isLarge() ? std::ranges::min(spots) : Spot{};
    for (Spot& spot : spots) spot = {spot.row - origin.row, spot.column - origin.column, isLarge() ? spot.seen : 0};
    return spots;
  }

 private:
  Spot spotOf(std::size_t cell) const {
    return {static_cast<int>(cell / layout_.columns), static_cast<int>(cell % layout_.columns),
            layout_.places[cell].seen};
  }
  bool contains(int row, int column) const {
    return row >= 0 && row < layout_.rows && column >= 0 && column < layout_.columns;
  }
  void addIfUsed(Cells& cells, int row, int column) const {
    const auto cell = static_cast<std::size_t>(row) * layout_.columns + static_cast<std::size_t>(column);
    if (layout_.places[cell].seen > 0) cells.push_back(cell);
  }

  const Layout& layout_;
  int radix_;
};

std::vector<Spot> sorted(std::vector<Spot> spots) {
  std::ranges::sort(spots);
  return spots;
}

}  // namespace

Patterns::Patterns(const Layout& layout) : digits_(layout.cells()) {
  if (layout.cells() == 0) return;
  const Cutter cutter(layout);
  const std::vector<Symmetry> symmetries = layout.symmetryList();
  const auto power = [&](auto exponent) {
    return static_cast<std::uint16_t>(std::lround(std::pow(cutter.radix(), exponent)));
  };
  std::map<std::vector<Spot>, std::uint32_t> tableFor;

  const auto add = [&](const Cells& cells) {
    const auto hasTable = [&](Symmetry symmetry) { return tableFor.contains(sorted(cutter.spotsOf(cells, symmetry))); };
    const auto known = std::ranges::find_if(symmetries, hasTable);
    const std::vector<Spot> spots = cutter.spotsOf(cells, known == symmetries.end() ? 0 : *known);
    const auto [table, isNew] = tableFor.emplace(sorted(spots), entries_);
    if (isNew) entries_ += power(cells.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const auto position = std::ranges::find(table->first, spots[index]) - table->first.begin();
      digits_[cells[index]].push_back({static_cast<std::uint16_t>(tables_.size()), power(position)});
    }
    tables_.push_back(table->second);
  };

  // The largest blocks that fit, and at worst none at all.
  for (const auto& [height, width] : {std::pair(3, 4), {3, 3}, {2, 3}, {2, 2}}) {
    std::vector<Cells> patterns;
    cutter.addLines(patterns);
    cutter.addBlocks(patterns, height, width);
    if (height != width) cutter.addBlocks(patterns, width, height);
    if (std::ranges::any_of(patterns, [&](const Cells& cells) { return cells.size() > cutter.longest(); })) continue;
    std::ranges::for_each(patterns, add);
    if (entries_ <= mostEntries) return;
    tableFor.clear();
    tables_.clear();
    digits_.assign(layout.cells(), {});
    entries_ = 0;
  }
}

}  // namespace parlor::engine
