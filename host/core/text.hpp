// Text for people, and text from people and plugins.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <vector>

namespace parlor {

std::string translate(const char* message, fmt::format_args arguments);

/// Translates `message` with gettext and fills in its `{}`, with numbers formatted alike in every locale.
template <class... Arguments>
std::string tr(const char* message, const Arguments&... arguments) {
  return translate(message, fmt::make_format_args(arguments...));
}

/// `text` as valid UTF-8, without the control characters that could command a terminal or reorder a label.
/// Line breaks stay.
std::string printable(std::string_view text);

/// The same on one line, cut short after `longest` bytes.
std::string oneLine(std::string_view text, std::size_t longest = 1000);

std::string trimmed(std::string_view text);

/// The words of `text`, which spaces or commas separate.
std::vector<std::string> splitList(std::string_view text);

/// "a, b, c", with "..." for whatever comes after the first `most`.
std::string listOf(const std::vector<std::string>& items, std::size_t most = 20);

/// `word` as a shell must be given it.
std::string shellQuoted(std::string_view word);

}  // namespace parlor
