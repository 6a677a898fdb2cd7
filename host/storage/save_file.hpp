// The `.parlor` format. docs/formats.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "core/files.hpp"
#include "play/match_record.hpp"

namespace parlor {

inline constexpr std::string_view saveExtension = ".parlor";

std::string formatSave(const MatchRecord& record);

/// Reads a saved game however an editor has left it. Throws an Error that gives the place and the cause.
MatchRecord parseSave(std::string_view bytes);

/// These throw an Error that names the file too.
MatchRecord readSave(const Path& file);
void writeSave(const Path& file, const MatchRecord& record);

/// Whether a file that a user names is meant as a saved game, and not as a plugin.
bool looksLikeSave(const Path& file);

}  // namespace parlor
