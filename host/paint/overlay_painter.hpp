// The marks on a board: the game's highlights, and the host's own.
#pragma once

#include "paint/scene.hpp"

namespace parlor {

void paintBeneathPieces(Canvas& canvas, const Scene& scene);

/// The marks of the last move and of the winning line wait until the pieces are `settled`.
void paintAbovePieces(Canvas& canvas, const Scene& scene, bool settled);

}  // namespace parlor
