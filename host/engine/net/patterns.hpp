#pragma once

#include <span>
#include <vector>

#include "engine/net/layout.hpp"

namespace parlor::engine {

/// The lines and blocks of a grid that the learner studies (n-tuples). The kinds in one of them are the digits of a
/// number, and that number picks an entry from a table. Those that are alike under the game's symmetries share a table,
/// and on a large board so do those that differ only in where they lie.
class Patterns {
 public:
  /// A cell's part in one pattern.
  struct Digit {
    std::uint16_t pattern;
    std::uint16_t worth;  ///< What each step of its kind adds to the pattern's number.
  };

  explicit Patterns(const Layout& layout);

  /// For each pattern, where its table begins. That entry stands for all of its cells being empty.
  const std::vector<std::uint32_t>& tables() const { return tables_; }
  /// In all of the tables.
  std::size_t entries() const { return entries_; }
  std::span<const Digit> digitsOf(std::size_t cell) const { return digits_[cell]; }

 private:
  std::vector<std::uint32_t> tables_;
  std::vector<std::vector<Digit>> digits_;
  std::size_t entries_ = 0;
};

}  // namespace parlor::engine
