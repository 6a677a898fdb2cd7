#pragma once

#include <set>

#include "library/listing.hpp"
#include "model/match_state.hpp"
#include "rules/rules_client.hpp"

namespace parlor {

/// Notices when the open game's plugin has been replaced, so that its match can move on to the new code.
class PluginFollower {
 public:
  /// The catalog's game, if it is other code than `rules` runs and has not been offered before; or null.
  const CatalogGame* findReplacement(const Listing& listing, const RulesClient& rules);

  /// Lets the last replacement be offered again.
  void forget() { offered_ = {}; }

  /// Notes which of a match's options have the defaults of `game`, which is about to be replaced.
  void noteDefaults(const GameDescriptor& game, const MatchState& state);
  /// `setup` without the options that were noted, so that a new match takes the new code's defaults.
  Setup withoutOldDefaults(Setup setup) const;
  void forgetDefaults() { atDefault_.clear(); }

 private:
  FileStamp offered_;
  std::set<std::string> atDefault_;
};

}  // namespace parlor
