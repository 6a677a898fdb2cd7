#include "core/text.hpp"

#include <libintl.h>

#include <parlor/inspect/text.hpp>

namespace parlor {
namespace {

constexpr std::string_view spaces = " \t\r\n";

bool isControl(std::string_view character) {
  const auto last = static_cast<unsigned char>(character.back());
  const bool reordersText = (character.starts_with("\xe2\x80") && last >= 0xaa && last <= 0xae) ||  // U+202A to 202E
                            (character.starts_with("\xe2\x81") && last >= 0xa6 && last <= 0xa9);    // U+2066 to 2069
  return character < " " || (character >= "\x7f" && character <= "\xc2\x9f") || reordersText;
}

}  // namespace

std::string translate(const char* message, fmt::format_args arguments) {
  return fmt::vformat(dgettext("parlor", message), arguments);
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = inspect::characterLength(text);
    const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
    if (character == "\t" || character == "\r")
      safe += ' ';
    else
      safe += length == 0 || (isControl(character) && character != "\n") ? "\ufffd" : character;
    text.remove_prefix(character.size());
  }
  return safe;
}

std::string oneLine(std::string_view text, std::size_t longest) {
  std::size_t end = std::min(text.size(), longest);
  while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) --end;
  std::string line = printable(text.substr(0, end));
  std::ranges::replace(line, '\n', ' ');
  return end < text.size() ? line + "…" : line;
}

std::string trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return std::string(text.substr(first, text.find_last_not_of(spaces) + 1 - first));
}

std::vector<std::string> splitList(std::string_view text) {
  constexpr std::string_view separators = " \t\r\n,";
  std::vector<std::string> words;
  for (std::size_t start = 0; (start = text.find_first_not_of(separators, start)) != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    words.emplace_back(text.substr(start, end - start));
    start = end;
  }
  return words;
}

std::string listOf(const std::vector<std::string>& items, std::size_t most) {
  std::string list;
  for (std::size_t index = 0; index < std::min(items.size(), most); ++index)
    list.append(index == 0 ? "" : ", ").append(items[index]);
  return items.size() > most ? list + ", ..." : list;
}

std::string shellQuoted(std::string_view word) {
  constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=:+";
  if (!word.empty() && word.find_first_not_of(harmless) == std::string_view::npos) return std::string(word);
  std::string quoted = "'";
  for (const char character : word) quoted += character == '\'' ? std::string("'\\''") : std::string(1, character);
  return quoted + "'";
}

}  // namespace parlor
