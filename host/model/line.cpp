#include "model/line.hpp"

#include <algorithm>

namespace parlor {

std::size_t Line::size() const { return empty() ? 0 : (blocks_.size() - 1) * blockSize + blocks_.back()->steps.size(); }

void Line::append(const std::vector<Step>& steps) {
  std::shared_ptr<Block> own;  // No copy of the line has seen it yet, so it may still change.
  for (const Step& step : steps) {
    if (size() % blockSize == 0) {
      own = std::make_shared<Block>(Block{movesIn(size())});
      blocks_.push_back(own);
    } else if (!own) {
      blocks_.back() = own = std::make_shared<Block>(*blocks_.back());
    }
    own->steps.push_back(step);
  }
}

Line Line::first(std::size_t count) const {
  if (count >= size()) return *this;
  Line start;
  start.blocks_.assign(blocks_.begin(), blocks_.begin() + static_cast<std::ptrdiff_t>(count / blockSize));
  start.append(steps(start.size(), count));
  return start;
}

std::size_t Line::sharedWith(const Line& other) const {
  const auto sameBlocks = std::ranges::mismatch(blocks_, other.blocks_).in1 - blocks_.begin();
  const std::size_t most = std::min(size(), other.size());
  std::size_t shared = std::min(static_cast<std::size_t>(sameBlocks) * blockSize, most);
  while (shared < most && (*this)[shared] == other[shared]) ++shared;
  return shared;
}

std::size_t Line::movesIn(std::size_t count) const {
  if (count == 0) return 0;
  const Block& block = *blocks_[(count - 1) / blockSize];
  const auto steps = std::span(block.steps).first((count - 1) % blockSize + 1);
  return block.movesBefore + steps.size() - static_cast<std::size_t>(std::ranges::count(steps, chance, &Step::player));
}

std::vector<Step> Line::steps(std::size_t begin, std::size_t end) const {
  std::vector<Step> copies;
  for (std::size_t index = begin; index < end; ++index) copies.push_back((*this)[index]);
  return copies;
}

std::vector<std::string> Line::names(std::size_t begin, std::size_t end) const { return namesOf(steps(begin, end)); }

}  // namespace parlor
