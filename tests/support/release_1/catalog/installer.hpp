// The frozen release_1_test.cpp calls the host by the names that it had then. These lead to today's.
#pragma once

#include "library/installer.hpp"
#include "support/product.hpp"

namespace parlor::test {

using Referee = RulesClient;
using MatchRecord = SavedMatch;

struct Opening : LoadedMatch {
  Opening(LoadedMatch loaded) : LoadedMatch(std::move(loaded)), record(state.saved()) {}
  SavedMatch record;
};

inline RulesClient referee(const std::string& id) { return rulesOf(id); }
inline Opening openMatch(const RulesClient& rules, const SavedMatch& saved) { return loadMatch(rules, saved); }

}  // namespace parlor::test
