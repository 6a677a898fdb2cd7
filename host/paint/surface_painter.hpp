// The parts of a board that do not move.
#pragma once

#include "paint/scene.hpp"

namespace parlor {

/// The surface and its cells.
void paintSurface(Canvas& canvas, const Scene& scene);

/// A rack's front, behind which the pieces pass.
void paintRackFront(Canvas& canvas, const Scene& scene);

}  // namespace parlor
