#include "table/names.hpp"

#include <glib.h>

#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/seating.hpp"

namespace parlor {
namespace {

std::string owned(char* text) { return std::unique_ptr<char, void (*)(void*)>(text, g_free).get(); }

/// Without its invisible characters, and with single spaces.
std::string skeletonOf(std::string_view name) {
  const std::string folded = owned(g_utf8_casefold(joined(splitList(plainText(oneLine(name)))).c_str(), -1));
  return owned(g_utf8_normalize(folded.c_str(), -1, G_NORMALIZE_ALL_COMPOSE));
}

}  // namespace

std::string personName(std::string_view typed) {
  if (skeletonOf(typed).empty()) throw Error(tr("Type your name first"));
  return playerName(owned(g_utf8_normalize(oneLine(typed).c_str(), -1, G_NORMALIZE_DEFAULT_COMPOSE)));
}

bool looksAlike(std::string_view first, std::string_view second) { return skeletonOf(first) == skeletonOf(second); }

}  // namespace parlor
