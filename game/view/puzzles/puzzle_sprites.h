#pragma once

#include <span>

#include "engine/raycaster/render_scene.h"
#include "game/view/props/texture_cache.h"
#include "game/view/puzzles/shown_puzzle.h"

namespace delvewick::view {

/// Adds a room's railings, gates, chains, parts, beam, sentinel and goal. `shift` takes a place in the level
/// to the grid.
void place_puzzle_sprites(const ShownPuzzle& shown, std::span<const EdgeId> beam, raycaster::Vec2 shift,
                          const ViewInput& input, TextureCache& pictures, raycaster::RenderScene& scene);

}  // namespace delvewick::view
