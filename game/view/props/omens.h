#pragma once

#include "engine/raycaster/render_scene.h"
#include "game/view/props/sight_margin.h"
#include "game/view/props/surroundings.h"
#include "game/view/props/texture_cache.h"

// What warns the player in the view.
namespace delvewick::view {

/// The signs of hidden traps and secret doors near the party, the ground that a stalker will strike, and the
/// pursuer.
void place_omens(const Surroundings& around, const SightMargin& margin, TextureCache& texture_cache,
                 raycaster::RenderScene& scene);

/// In the finale, turns the air and the party's light as `place_omens` has turned the lamps. Call it once the
/// party is lit.
void turn_the_light(const ViewInput& input, raycaster::RenderScene& scene);

}  // namespace delvewick::view
