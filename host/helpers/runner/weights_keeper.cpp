#include "helpers/runner/weights_keeper.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace parlor::runner {

void Knowledge::consider(std::string_view bytes, const inspect::State& start, bool ships) {
  try {
    const engine::Provenance theirs = engine::readProvenance(bytes);
    if (theirs.fingerprint != provenance.fingerprint) {
      if (ships && theirs.rules != provenance.rules) return;
      throw Error(tr("the game's rules or its description of a position have changed"));
    }
    if (weights && theirs.samples <= provenance.samples) return;
    weights = std::make_shared<const engine::Weights>(engine::readWeights(bytes, start));
    provenance.samples = theirs.samples;
  } catch (const Error& error) {
    setAside = ships ? tr("of the weights that it ships, {}", error.what()) : error.what();
  }
}

Knowledge WeightsKeeper::knowledgeOf(const Position& position, const inspect::Game& game, const WeightsBytes& adopted) {
  if (!game.isLearnable() || game.hasSecrets()) return {};
  Key key{position.game, position.options, adopted ? std::hash<std::string>()(*adopted) : 0};
  const std::scoped_lock lock(mutex_);
  if (key == key_) return {kept_.weights, kept_.provenance};

  const inspect::State start(game, position.options);
  Knowledge found{.provenance = engine::provenanceOf(start, position.options)};
  if (adopted) found.consider(*adopted, start, false);
  for (const parlor_bytes& shipped :
       inspect::readArray(game.learning.shipped, game.learning.shipped_count, limit::shippedWeights))
    found.consider({shipped.begin, shipped.end}, start, true);
  key_ = std::move(key);
  return kept_ = found;
}

}  // namespace parlor::runner
