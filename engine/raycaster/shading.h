#pragma once

#include <algorithm>
#include <cmath>

#include "engine/raycaster/material.h"

// The formulas of light, fog and tone, which both renderers follow. docs/raycaster.md explains them.
namespace delvewick::raycaster {

inline float brightness_of(Rgb light) { return 0.3F * light.r + 0.5F * light.g + 0.2F * light.b; }

/// `q` is the squared distance from a lamp over its squared reach.
inline float lamp_falloff(float q) {
  const float left = std::max(1 - q, 0.0F);
  return left * left / (1 + 10 * q);
}

/// How much of a lamp's light a surface gets when it is edge on, and at the least. A sprite has its shading
/// painted in, so it depends less on the lamp's direction.
inline constexpr float surface_wrap = 0.2F;
inline constexpr float sprite_wrap = 0.45F;
inline constexpr float least_wrap_share = 0.4F;

inline constexpr float relief_strength = 0.85F;
inline constexpr float steepest_lean = 1.9F;
inline constexpr float least_relief_gain = 0.25F;
inline constexpr float most_relief_gain = 1.9F;

/// A wall darkens over this height where it meets a floor or a ceiling, down to this share.
inline constexpr float root_height = 0.22F;
inline constexpr float root_shade = 0.45F;
/// The shadows at the foot of walls also fall on a ceiling, if it is lower than this.
inline constexpr float highest_shadowed_ceiling = 2;
/// Next to a dark tile, the light dies away over an uneven margin of about half a cell. In its place drifts a
/// smoke, which has this share of the ambient light.
inline constexpr float darkness_sharpness = 2.2F;
inline constexpr float darkness_unevenness = 1.1F;
inline constexpr float smoke_share = 0.17F;

/// Close to e to the power `x`, for a small `x` that is not negative.
inline float growth(float x) { return 1 + x * (1 + x * (0.5F + x * 0.2F)); }

/// Fog starts this far from the eye.
inline constexpr float clear_distance = 1.5F;
/// The last share of the sight, over which everything fades into the fog.
inline constexpr float fading_share = 0.3F;
/// Mist grows no thicker beyond this many of its heights below its base.
inline constexpr float deepest_mist = 4;
/// Wisps lie this high.
inline constexpr float wisp_height = 0.14F;

/// A lamp's haze starts this many of its radii in front of the lamp, and is full one radius farther on.
inline constexpr float haze_lead = 0.6F;

/// The vignette grows from the first of these squared distances from the frame's middle to the second.
inline constexpr float vignette_start = 0.25F;
inline constexpr float vignette_end = 1.8F;

/// Like a sine with a period of 1.
inline float wave(float x) {
  const float phase = x - std::nearbyint(x);
  return phase * (8 - 16 * std::abs(phase));
}

/// Smooth blotches from -1 to 1, about a unit across.
inline float blotches(float x, float y) {
  const float bend = wave(0.23F * x + 0.31F * y);
  return wave(0.43F * x - 0.11F * y + 0.3F * bend) * wave(0.13F * x + 0.47F * y - 0.22F * bend);
}

/// A pixel's level is `tone_scale x sqrt(albedo x light + fog) - tone_toe`, which `shoulder` then bends
/// towards white. Texels are stored near the square root of their albedo, so the level is almost linear in
/// them. It is worked out for these two texels only, and the rest lie on the line between.
inline constexpr float dark_texel = 0.1F;
inline constexpr float pale_texel = 0.55F;
inline constexpr float albedo_scale = 0.87F;
inline constexpr float tone_scale = 0.711F;
inline constexpr float tone_toe = 0.0286F;
/// These keep a level's terms within 16 bits.
inline constexpr float most_texel_gain = 1.99F;

inline float shoulder(float level) {
  const float left = std::clamp(1 - level, 0.0F, 1.0F);
  return 1 - left * left;
}

/// How much less water mirrors for each unit of slope at which it is seen, up to a limit.
inline constexpr float mirror_loss = 0.8F;
inline constexpr float steepest_mirror = 0.6F;

/// Ripples are at their full height where the water is seen at a slope of 1 over this, and less beyond.
inline constexpr float ripple_nearness = 4;

/// From -1 to 1.
inline float ripple_at(float x, float y, float seconds) {
  return wave(2.9F * x + 2.3F * y + 0.31F * seconds + 0.6F * wave(0.9F * x - 1.3F * y - 0.17F * seconds));
}

/// A pixel covers far more floor in depth than sideways. Choosing the mip by depth alone would blur the
/// floor, so it may have this many texels to a column, and this many to a row.
inline constexpr float flat_texels_a_column = 0.625F;
inline constexpr float flat_texels_a_shared_column = 0.53F;
inline constexpr float flat_texels_a_row = 2;
/// Where columns are shared, the rows of ceilings are too.
inline constexpr float flat_texels_a_shared_row = 1.25F;

/// How a surface takes the light.
struct Finish {
  Rgb tint{1};
  Rgb patches{1};
  Rgb emission{};
  Rgb flash{};
  float glow = 0;
  float wrap = surface_wrap;
  bool keeps_contrast = false;
};

/// What the player must read would wash out in a strong light or behind a bright haze. So no channel of its
/// light goes over this, and it takes this share of the colour of the air.
inline constexpr float most_readable_light = 1.6F;
inline constexpr float readable_air = 0.3F;
/// Its darks are also deeper, in place of `tone_toe`.
inline constexpr float readable_toe = 0.07F;

inline Finish finish_of(const Material& material) {
  return {.tint = material.tint,
          .patches = material.patches,
          .emission = material.tint * material.emission,
          .glow = material.glow};
}

}  // namespace delvewick::raycaster
