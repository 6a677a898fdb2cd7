#include "storage/json_text.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/text.hpp"

namespace parlor {
namespace {

constexpr std::array<std::string_view, 7> curlyQuotes{"“", "”", "„", "‟", "«", "»", "＂"};

std::string withoutFence(std::string text) {
  constexpr std::string_view fence = "```";
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start != std::string::npos && text.compare(start, fence.size(), fence) == 0 && text.ends_with(fence)) {
    text.resize(text.size() - fence.size());
    text.erase(start, text.find_first_of("{\n", start) - start);
  }
  return text;
}

class Tidier {
 public:
  explicit Tidier(std::string_view text) : rest_(text) {}

  std::string run() {
    while (!rest_.empty()) {
      if (rest_.starts_with("//"))
        copyComment("\n");
      else if (rest_.starts_with("/*"))
        copyComment("*/");
      else if (const std::string_view character = next(); character == "\"" || isCurly(character))
        copyString(isCurly(character));
      else
        copyBetweenStrings(character);
    }
    return std::move(tidy_);
  }

 private:
  static bool isCurly(std::string_view character) {
    return character.size() > 1 && std::ranges::count(curlyQuotes, character) > 0;
  }

  std::string_view next() {
    const std::string_view character = rest_.substr(0, std::max<std::size_t>(characterLength(rest_), 1));
    rest_.remove_prefix(character.size());
    return character;
  }

  // The parser skips comments itself, but a quote or a comma within one must not be taken for JSON's own.
  void copyComment(std::string_view end) {
    const std::size_t found = rest_.find(end, 2);
    const std::size_t length = found == std::string_view::npos ? rest_.size() : found + end.size();
    tidy_ += rest_.substr(0, length);
    rest_.remove_prefix(length);
  }

  // Within plain quotes, a curly one is just a character.
  void copyString(bool openedCurly) {
    comma_.reset();
    tidy_ += '"';
    while (!rest_.empty()) {
      const std::string_view character = next();
      if (character == "\"" || (openedCurly && isCurly(character))) {
        tidy_ += '"';
        return;
      }
      tidy_ += character;
      if (character == "\\" && !rest_.empty()) tidy_ += next();
    }
  }

  void copyBetweenStrings(std::string_view character) {
    const std::string plain = character.size() > 1 ? plainText(character) : std::string(character);
    if (comma_ && (plain == "]" || plain == "}")) tidy_[*comma_] = ' ';
    if (plain == ",")
      comma_ = tidy_.size();
    else if (plain.find_first_not_of(" \t\r\n") != std::string::npos)
      comma_.reset();
    tidy_ += plain;
  }

  std::string_view rest_;
  std::string tidy_;
  std::optional<std::size_t> comma_;  // the place in `tidy_` of a comma that nothing has followed yet
};

}  // namespace

std::string tidiedJson(std::string text) { return Tidier(withoutFence(std::move(text))).run(); }

}  // namespace parlor
