#pragma once

#include "game/view/props/fixtures.h"
#include "game/view/props/sight_margin.h"
#include "game/view/props/surroundings.h"
#include "game/view/props/texture_cache.h"

namespace delvewick::view {

/// Adds the sprites, lamps and glares of the features, triggers, items, monsters and plain props on the grid.
/// The scene's camera must be set.
void place_sprites(const Surroundings& around, const SightMargin& margin, const Fixtures& fixtures,
                   TextureCache& texture_cache, raycaster::RenderScene& scene);

}  // namespace delvewick::view
