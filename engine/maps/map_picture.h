#pragma once

#include <span>

#include "engine/core/image.h"
#include "engine/dungeon/level.h"
#include "engine/looks/looks.h"

namespace delvewick {

/// A designer's map on white paper, with a title, coordinates and a legend. It shows every secret, and
/// shapes tell things apart without colour. `flagged` cells, such as a failed proof's, are ringed in red.
Image map_picture(const Level& level, const Looks& looks, std::span<const Cell> flagged = {});

}  // namespace delvewick
