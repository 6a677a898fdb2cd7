#include "storage/encoding.hpp"

#include <iconv.h>

#include <memory>
#include <parlor/inspect/text.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor {
namespace {

using namespace std::string_view_literals;

const char* encodingOf(std::string_view bytes) {
  const auto isZero = [&](std::size_t index) { return index < bytes.size() && bytes[index] == '\0'; };
  if (isZero(0) && isZero(1)) return "UTF-32BE";
  if (isZero(2) && isZero(3)) return "UTF-32LE";
  if (bytes.starts_with("\xfe\xff") || isZero(0)) return "UTF-16BE";
  if (bytes.starts_with("\xff\xfe") || isZero(1)) return "UTF-16LE";
  return isUtf8(bytes) ? nullptr : "WINDOWS-1252";
}

std::string convert(std::string bytes, const char* encoding) {
  iconv_t opened = ::iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) throw Error(tr("this system cannot read {} text", encoding));
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, ::iconv_close);
  std::string text(bytes.size() * 3, '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t inLeft = bytes.size();
  std::size_t outLeft = text.size();
  ::iconv(converter.get(), &in, &inLeft, &out, &outLeft);
  if (inLeft != 0) throw Error(tr("it is not text: byte {} is not valid {}", bytes.size() - inLeft + 1, encoding));
  text.resize(text.size() - outLeft);
  return text;
}

}  // namespace

std::string toUtf8(std::string_view bytes) {
  const char* encoding = encodingOf(bytes);
  std::string text = encoding == nullptr ? std::string(bytes) : convert(std::string(bytes), encoding);
  std::size_t marks = 0;
  while (text.compare(marks, 3, "\xef\xbb\xbf") == 0) marks += 3;
  text.erase(text.find_last_not_of("\0\x1a \t\r\n"sv) + 1);  // padding, and the end-of-file mark of DOS
  return text.erase(0, marks);
}

}  // namespace parlor
