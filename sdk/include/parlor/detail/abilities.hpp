// The bases by which the adapter knows a game's abilities without including their headers. So a game that does not ask
// for an ability never sees its names, and may use them for things of its own.
#pragma once

#include <cstdint>

#include "../abi.h"

#ifdef PARLOR_SHIPS_WEIGHTS
// parlor_add_game writes these.
extern "C" const parlor_bytes parlor_shipped_weights[];  // NOLINT(modernize-avoid-c-arrays): C defines it
extern "C" const std::uint32_t parlor_shipped_weights_count;
#endif

namespace parlor::detail {

struct LearnableMark {};

template <class Collector>
struct LearnableWith : LearnableMark {
  using FeatureCollector = Collector;
};

struct GuidedMark {};

template <class Base>
struct GuidedBy : GuidedMark {
  using GuidedBase = Base;
};

}  // namespace parlor::detail
