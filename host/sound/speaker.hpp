#pragma once

#include <vector>

#include "model/sound.hpp"

namespace parlor {

/// Plays `sounds` together through PulseAudio or PipeWire, and returns at once. The library is loaded at the first
/// call. Without it, or without a device, there is silence and no error.
void playSounds(std::vector<Sound> sounds);

}  // namespace parlor
