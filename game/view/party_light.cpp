#include "game/view/party_light.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "game/view/props/flicker.h"
#include "game/view/props/sightlines.h"

namespace delvewick::view {
namespace {

using raycaster::Rgb;

// What the eye makes out with no light at all.
constexpr Rgb night_sight{0.16F, 0.2F, 0.3F};
constexpr float sight_in_darkness = 1.3F;
// A light that reaches farther than this is brighter too.
constexpr float torch_radius = 4;
constexpr float torch_height = 0.62F;

raycaster::Atmosphere atmosphere_of(const AirLook& air, float flame) {
  // Without a flame, the distance is darker too.
  const float share = 0.4F + 0.6F * flame;
  return {.ambient = rgb_of(air.ambient) * share,
          .fog = rgb_of(air.fog) * share,
          .fog_rate = air.fog_rate,
          .mist = rgb_of(air.mist) * share,
          .mist_rate = air.mist_rate,
          .mist_base = air.mist_base,
          .mist_height = air.mist_height,
          .wisps = air.wisps,
          .ripple = air.ripple,
          .vignette = air.vignette};
}

struct PartyAir {
  raycaster::Atmosphere atmosphere;
  Rgb torch{};
};

PartyAir mixed_air(const PartyAir& from, const PartyAir& to, float share) {
  const auto mixed = [&](auto part) { return glm::mix(from.atmosphere.*part, to.atmosphere.*part, share); };
  using raycaster::Atmosphere;
  return {{.ambient = mixed(&Atmosphere::ambient),
           .fog = mixed(&Atmosphere::fog),
           .fog_rate = mixed(&Atmosphere::fog_rate),
           .mist = mixed(&Atmosphere::mist),
           .mist_rate = mixed(&Atmosphere::mist_rate),
           .mist_base = mixed(&Atmosphere::mist_base),
           .mist_height = mixed(&Atmosphere::mist_height),
           .wisps = mixed(&Atmosphere::wisps),
           .ripple = mixed(&Atmosphere::ripple),
           .vignette = mixed(&Atmosphere::vignette)},
          glm::mix(from.torch, to.torch, share)};
}

/// That of the party's cell. On a step into another district it changes gradually.
PartyAir air_round(const Surroundings& surroundings, raycaster::Vec2 party, float flame) {
  const auto air_of = [&](Cell tile) {
    const DistrictPatch* patch = surroundings.patch_at(tile);
    const DistrictLook& look = patch != nullptr ? *patch->district->look : surroundings.look;
    return PartyAir{atmosphere_of(look.air, flame), rgb_of(look.torch)};
  };
  const Cell tile = raycaster::cell_at(party - 0.5F);
  if (surroundings.patches.empty()) return air_of(tile);
  const raycaster::Vec2 share = party - raycaster::middle_of(tile);
  const auto row = [&](Cell west) {
    return mixed_air(air_of(west), air_of(west + Direction::east), share.x);
  };
  return mixed_air(row(tile), row(tile + Direction::south), share.y);
}

}  // namespace

void light_the_party(const Surroundings& surroundings, raycaster::RenderScene& scene) {
  const ViewInput& input = surroundings.input;
  const bool in_darkness = surroundings.in_darkness;
  const float radius = in_darkness ? 1 : std::clamp(input.light_radius, 1.0F, raycaster::longest_sight);
  const float flame = std::min((radius - 1) / 2, 1.0F);
  const PartyAir air = air_round(surroundings, scene.camera.party, flame);
  scene.atmosphere = in_darkness ? raycaster::Atmosphere{} : air.atmosphere;
  // Brightness is as the eye sees it, and exposure is in linear light.
  const float brightness = std::clamp(input.options.brightness, 0.0F, 2.5F);
  scene.exposure = brightness * brightness;
  scene.sight = in_darkness ? sight_in_darkness : raycaster::longest_sight;

  // The torch is held to one side and sways a little, which brings out the relief of the wall ahead.
  const Sightlines view{scene.camera};
  const float sway = flame * (flicker_at(input, 1.7F) - 1);
  const raycaster::Vec2 place = view.party - view.forward * 0.1F + view.right * (0.16F + 0.5F * sway);
  // Dim it near lamps, so that it does not flatten their light.
  const Rgb lamps = scene.light_map.lamps_at(scene.grid, {scene.camera.party, torch_height});
  const float adaptation = 1 / (1 + 0.5F * std::clamp(std::max(lamps.r, lamps.g) - 0.4F, 0.0F, 1.5F));
  const float strength = 1 + 0.1F * std::max(radius - torch_radius, 0.0F);
  const Rgb torch = air.torch * (flicker_at(input, 0) * adaptation * strength);
  scene.moving_lamps.assign(1, {.place = {place, torch_height},
                                .color = glm::mix(night_sight, torch, flame),
                                .reach = 1.25F * radius + 1.2F});
}

}  // namespace delvewick::view
