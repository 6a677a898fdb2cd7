// Perfect Chomp, with one bit for each position.
//
// The bars that fit in a box are ranked in the order of their row lengths, so that a bite always lowers
// the rank. Going upwards, a bar that nothing has marked is lost, and it marks as won every bar from which
// one bite leads to it. Few bars are lost, so nearly all the work is marking.
#include "sieve.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

namespace chomp {
namespace {

using Rank = std::uint32_t;

/// One lost bar can have millions of parents, so marking goes in batches, and this asks the monitor between them.
class Pace {
 public:
  static constexpr int rowsInBatch = 5;
  static constexpr Rank ranksInBatch = 1 << 16;

  explicit Pace(const parlor::Monitor& monitor) : monitor_(monitor) {}

  /// False if it is time to give up.
  bool nextBatch() { return ++batches_ % 128 != 0 || monitor_.proceed(done); }

  double done = 0;

 private:
  const parlor::Monitor& monitor_;
  unsigned batches_ = 0;
};

class Sieve {
 public:
  Sieve(int rows, int columns) : rows_(rows), columns_(columns) {
    for (int row = rows - 1; row >= 0; --row)
      for (int length = 1; length <= columns + 1; ++length)
        before_[row][length] = before_[row][length - 1] + (row == rows - 1 ? 1 : before_[row + 1][length]);
  }

  bool covers(int rows, int columns) const { return rows <= rows_ && columns <= columns_; }

  std::optional<bool> isLost(const Bar& bar, const parlor::Monitor& monitor) {
    if (!makeRoom(monitor)) return std::nullopt;
    Rank goal = 0;
    for (int row = 0; row < rows_; ++row) goal += before_[row][bar[row]];
    // Marking twice does no harm, so a bar that was given up halfway is simply begun again.
    for (Pace pace(monitor); (next_ = nextUnmarked()) < goal; ++next_) {
      pace.done = static_cast<double>(next_) / goal;
      if (!markParents(next_, pace)) return std::nullopt;
    }
    return (won_[goal / 64] >> goal % 64 & 1) == 0;
  }

 private:
  // A megabyte at a time, since the kernel can take longer to supply all 75 than a search may take to stop.
  bool makeRoom(const parlor::Monitor& monitor) {
    constexpr std::size_t wordsAtOnce = 1 << 17;
    const std::size_t words = before_[0][columns_ + 1] / 64 + 2;
    won_.reserve(words);
    while (won_.size() < words) {
      if (!won_.empty() && !monitor.proceed(0)) return false;
      won_.resize(std::min(words, won_.size() + wordsAtOnce));
    }
    return true;
  }

  Rank nextUnmarked() const {
    Rank word = next_ / 64;
    std::uint64_t unmarked = ~won_[word] & ~std::uint64_t{0} << next_ % 64;
    while (unmarked == 0) unmarked = ~won_[++word];
    return word * 64 + static_cast<Rank>(std::countr_zero(unmarked));
  }

  Bar barAt(Rank rank) const {
    Bar bar{};
    int length = columns_;
    for (int row = 0; row < rows_; ++row) {
      while (before_[row][length] > rank) --length;
      bar[row] = static_cast<std::uint8_t>(length);
      rank -= before_[row][length];
    }
    return bar;
  }

  // A bite leaves a run of rows of one length. Before it, the run's first row was longer, and the others
  // were at least as long.
  bool markParents(Rank rank, Pace& pace) {
    const Bar bar = barAt(rank);
    for (int first = 0, last = 0; first < rows_; first = ++last) {
      const int length = bar[first];
      Rank others = rank - before_[first][length];
      while (last + 1 < rows_ && bar[last + 1] == length) others -= before_[++last][length];
      const int longest = first == 0 ? columns_ : bar[first - 1];
      const bool marked = length == 0
                              ? markRange(others + before_[first][1], others + before_[first][longest + 1], pace)
                              : markInBatches(others, first, last, length + 1, longest, length, pace);
      if (!marked) return false;
    }
    return true;
  }

  bool markInBatches(Rank rank, int row, int last, int from, int to, int shortest, Pace& pace) {
    if (last - row < Pace::rowsInBatch) {
      markRuns(rank, row, last, from, to, shortest);
      return pace.nextBatch();
    }
    for (int length = from; length <= to; ++length)
      if (!markInBatches(rank + before_[row][length], row + 1, last, shortest, length, shortest, pace)) return false;
    return true;
  }

  void markRuns(Rank rank, int row, int last, int from, int to, int shortest) {
    for (int length = from; length <= to; ++length) {
      const Rank longer = rank + before_[row][length];
      if (row == last)
        won_[longer / 64] |= std::uint64_t{1} << longer % 64;
      else
        markRuns(longer, row + 1, last, shortest, length, shortest);
    }
  }

  bool markRange(Rank begin, Rank end, Pace& pace) {
    while (begin < end) {
      const Rank count = std::min(end - begin, 64 - begin % 64);
      won_[begin / 64] |= ~std::uint64_t{0} >> (64 - count) << begin % 64;
      begin += count;
      if (begin % Pace::ranksInBatch == 0 && !pace.nextBatch()) return false;
    }
    return true;
  }

  int rows_;
  int columns_;
  // How many ways there are to fill this row and those below it, with this row shorter than this length.
  std::array<std::array<Rank, maxSide + 2>, maxSide> before_{};
  std::vector<std::uint64_t> won_;
  Rank next_ = 1;  // Rank 0 is the eaten bar: whoever faces it has won.
};

}  // namespace

std::optional<bool> isLost(const Bar& bar, const parlor::Monitor& monitor) {
  static std::mutex mutex;  // polled, since ThreadSanitizer cannot follow a timed_mutex
  static std::optional<Sieve> sieve;
  std::unique_lock lock(mutex, std::defer_lock);
  for (; !lock.try_lock(); std::this_thread::sleep_for(std::chrono::milliseconds(2)))
    if (!monitor.proceed(0)) return std::nullopt;
  const auto rows = static_cast<int>(std::ranges::count_if(bar, [](int length) { return length > 0; }));
  if (!sieve || !sieve->covers(rows, bar[0])) sieve.emplace(rows, bar[0]);
  return sieve->isLost(bar, monitor);
}

}  // namespace chomp
