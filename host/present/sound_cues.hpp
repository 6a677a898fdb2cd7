#pragma once

#include "model/sound.hpp"
#include "present/presentation.hpp"

namespace parlor {

/// What a move sounds like, from what it changed. It gives away nothing that the two do not show.
std::vector<Sound> soundsOfMove(const Presentation& before, const Presentation& after);

}  // namespace parlor
