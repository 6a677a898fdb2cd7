#pragma once

#include <span>
#include <string>
#include <vector>

namespace parlor {

/// Reads moves as people write them: numbered, run together, with other dashes, with `x` for a capture, or with a
/// chat's invisible characters. It knows no game, only the names that are legal at each step. An exact name always
/// wins, and it never guesses between two.
class MoveReader {
 public:
  /// One way to read what comes next.
  struct Reading {
    std::size_t name = 0;    ///< An index into the names.
    std::size_t length = 0;  ///< How much of the text it takes.
  };

  /// Whether a reading may split a run of digits although some name holds a longer number.
  enum class Doubt { usual, none };

  /// `words` must outlive the reader.
  explicit MoveReader(std::span<const std::string> words);

  bool atEnd() const { return index_ == words_.size(); }
  /// The word in hand as it was written, for messages.
  const std::string& word() const { return words_[index_]; }

  bool isAtStartOfWord() const { return !atEnd() && offset_ == 0; }
  /// Whether the next move is written exactly as `name`, but for letter case.
  bool isExactly(std::string_view name) const;
  /// Takes a move that was written exactly.
  void takeWord();

  /// Passes over a move's number, a closing result or something invisible, and returns whether there was any.
  /// Call it only after looking for an exact name.
  bool skipFiller();

  /// Every one of `names` that the text could mean, or that could start a run of moves.
  std::vector<Reading> readings(std::span<const std::string> names, Doubt doubt = Doubt::usual) const;
  /// Whether what `reading` leaves of a run of moves, if anything, starts with one of `namesAfter`.
  bool canGoOn(const Reading& reading, std::span<const std::string> namesAfter) const;
  void take(const Reading& reading);

  /// Whether the next move has letters, digits and signs in the same pattern as one of `names`.
  bool resembles(std::span<const std::string> names) const;

 private:
  std::string_view rest() const;
  void skip(std::size_t length);
  void beginWord();

  std::span<const std::string> words_;
  std::size_t index_ = 0;
  std::string plain_;  // the word in hand, in lower case and with plain dashes and spaces
  std::size_t offset_ = 0;
  std::size_t pieceEnd_ = 0;  // of the part of it, up to a space, that is being read
  bool anyMove_ = false;
  bool numbered_ = false;
};

}  // namespace parlor
