#include "engine/raycaster/reference_light.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>

namespace delvewick::raycaster {
namespace {

float unit_clamp(float value) { return std::clamp(value, 0.0F, 1.0F); }

struct FallingLight {
  Rgb color{};
  /// The directions to the lamps, weighted by their brightness here.
  Vec3 from{};
};

FallingLight falling_light(const FrameSetup& setup, const TileLight& tile, Vec2 within, Vec3 place,
                           Vec3 normal, float wrap) {
  const Rgb ambient = setup.scene->atmosphere.ambient;
  FallingLight light{ambient * (1 + 0.5F * normal.z), {0, 0, 0.5F * brightness_of(ambient)}};
  const auto add = [&](const AimedLamp& lamp, float share) {
    const Vec3 way = lamp.place - place;
    const float squared = glm::dot(way, way) + 0.001F;
    const float strength = share * lamp_falloff(squared * lamp.inverse_squared_reach);
    const Vec3 unit = way / std::sqrt(squared);
    light.color += lamp.color * (strength * std::max(wrap + glm::dot(normal, unit), wrap * least_wrap_share));
    light.from += unit * (strength * lamp.brightness);
  };
  for (const auto& [lamp, share] : tile.reaching())
    add(setup.lamps[lamp], share.at(glm::clamp(within, 0.0F, 1.0F)));
  for (const AimedLamp& lamp : setup.moving_lamps) add(lamp, 1);
  return light;
}

/// What is seen through the air is `colour x keep + add`.
struct Air {
  float keep = 1;
  Rgb add{};
};

// The mean thickness of the mist along the ray, as a share of that at its base.
float mist_along(const FrameSetup& setup, const Column& column, const RayPoint& point) {
  const Atmosphere& air = setup.scene->atmosphere;
  const float lowest = (std::min(point.over_eye, 0.0F) + eye_height - air.mist_base) / air.mist_height;
  const float thickest = lowest > 0 ? 1 / growth(lowest) : growth(std::min(-lowest, deepest_mist));
  const float climb = std::abs(point.over_eye) / air.mist_height;
  const float mean = thickest * (1 + 0.25F * climb) / (1 + climb * (0.75F + 0.25F * climb));

  const float sunk = std::max(-point.over_eye / (eye_height - wisp_height), 0.0F);
  const Vec2 place =
      setup.scene->origin + setup.eye + column.direction * (point.depth / std::max(sunk, 1.0F));
  const float drift = 0.07F * setup.scene->seconds;
  const float wisp = blotches(1.3F * place.x + drift, 1.3F * place.y - 0.6F * drift);
  return mean * std::max(1 + 1.8F * air.wisps * unit_clamp(sunk * sunk) * wisp, 0.0F);
}

Air air_before(const FrameSetup& setup, const Column& column, const RayPoint& point) {
  const Atmosphere& air = setup.scene->atmosphere;
  const float distance = point.depth * column.pace;
  const float fade = unit_clamp((1 - distance / setup.scene->sight) / fading_share);
  const float clear = fade * fade / growth(air.fog_rate * std::max(distance - clear_distance, 0.0F));
  const float unmisted = 1 / growth(air.mist_rate * distance * mist_along(setup, column, point));
  Air found{clear * unmisted, glm::mix(air.mist, air.fog * (1 - clear), unmisted)};
  for (const auto& [haze, aside_squared] : column.hazes) {
    const float under = (haze->over_eye - point.over_eye / point.depth * haze->depth) * haze->inverse_radius;
    const float q = aside_squared + under * under;
    const float left = std::max(1 - q / 9, 0.0F);
    const float passed = unit_clamp((point.depth - haze->depth) * haze->inverse_radius + haze_lead);
    found.add += haze->color * (left * left / (1 + 4 * q) * passed);
  }
  return found;
}

void add_darkness(const FrameSetup& setup, const TileLight& tile, Vec2 within, const RayPoint& point,
                  Vec2 place, Air& air) {
  const float drift = 0.1F * setup.scene->seconds;
  const float swirl = blotches(2 * (place.x + point.over_eye) + drift, 2 * (place.y - point.over_eye));
  const Vec2 margin = glm::min(within - tile.lit_from, tile.lit_to - within);
  const float clear =
      unit_clamp(std::min(margin.x, margin.y) * (darkness_sharpness + darkness_unevenness * swirl));
  const float smoke = (1 - clear) * smoke_share * (1 + 0.7F * swirl);
  air = {air.keep * clear * clear, air.add * (0.5F + 0.5F * clear) + setup.scene->atmosphere.ambient * smoke};
}

float exposure_at(const FrameSetup& setup, const Column& column, const RayPoint& point) {
  const float y = setup.horizon - point.over_eye / point.depth * setup.focal_length;
  const float down = 2 * y / static_cast<float>(setup.height) - 0.9F;
  const float out = column.frame_x * column.frame_x + 0.7F * down * down;
  return setup.scene->exposure *
         (1 - setup.scene->atmosphere.vignette *
                  unit_clamp((out - vignette_start) / (vignette_end - vignette_start)));
}

}  // namespace

PointLight light_at(const FrameSetup& setup, const Column& column, const LightSource& source,
                    const Finish& finish, const RayPoint& point) {
  const Vec2 offset = column.direction * point.depth;
  Air air = air_before(setup, column, point);
  const float exposure = exposure_at(setup, column, point);
  PointLight found;
  Rgb light{};
  if (source.tile) {
    const Vec2 within = source.eye + offset;
    const FallingLight falling =
        falling_light(setup, *source.tile, within, {offset, point.over_eye}, point.normal, finish.wrap);
    const Vec2 place = setup.scene->origin + setup.eye + offset;
    const float patch =
        unit_clamp(0.4F + 1.3F * blotches(place.x + 0.8F * point.over_eye, place.y - 0.9F * point.over_eye));
    light =
        falling.color * finish.tint * glm::mix(Rgb{1}, finish.patches, patch) * point.shade + finish.emission;
    const Vec2 lean{glm::dot(falling.from, point.rightward), glm::dot(falling.from, point.downward)};
    found.lean = glm::clamp(
        lean * (relief_strength / (brightness_of(falling.color) + brightness_of(finish.emission) + 0.001F)),
        -steepest_lean, steepest_lean);
    if (source.tile->is_near_darkness()) add_darkness(setup, *source.tile, within, point, place, air);
  }
  if (finish.keeps_contrast) {
    light *= most_readable_light / std::max({light.r, light.g, light.b, most_readable_light});
    air.add *= readable_air;
  }
  const float kept = albedo_scale * air.keep * exposure;
  const auto level_of = [&](float texel) {
    return tone_scale * glm::sqrt(light * (texel * texel * kept) + (air.add + finish.flash) * exposure);
  };
  found.gain =
      glm::min((level_of(pale_texel) - level_of(dark_texel)) / (pale_texel - dark_texel), most_texel_gain);
  found.lift = glm::min(
      level_of(dark_texel) - found.gain * dark_texel - (finish.keeps_contrast ? readable_toe : tone_toe),
      1.0F);
  found.glow = std::min(tone_scale * std::sqrt(finish.glow * kept), most_texel_gain);
  return found;
}

}  // namespace delvewick::raycaster
