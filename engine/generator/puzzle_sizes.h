#pragma once

#include <optional>

#include "engine/core/geometry.h"
#include "engine/generator/preset.h"

namespace delvewick::generator {

/// Among the sizes that the preset allows a room and that can hold a puzzle, the smallest that covers
/// `wanted`, turned or not, or else the nearest to it. Its corner is at 0,0.
std::optional<Area> puzzle_area_for(const Preset& preset, const Area& wanted);

}  // namespace delvewick::generator
