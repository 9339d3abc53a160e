// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_LIGHT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_LIGHT_INL_H
#undef DELVEWICK_LIGHT_INL_H
#else
#define DELVEWICK_LIGHT_INL_H
#endif

#include "engine/raycaster/column.h"
#include "engine/raycaster/vector/shading-inl.h"

// reference_light.cpp for a vector of points down one span.
HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

struct Colors {
  Floats red;
  Floats green;
  Floats blue;

  HWY_INLINE void add(Rgb color, Floats share) {
    red = MulAdd(all(color.r), share, red);
    green = MulAdd(all(color.g), share, green);
    blue = MulAdd(all(color.b), share, blue);
  }
};

HWY_INLINE Colors all(Rgb color) { return {all(color.r), all(color.g), all(color.b)}; }

struct Vectors {
  Floats x;
  Floats y;
  Floats z;
};

/// Points on a column's ray where it meets a surface.
struct RayPoints {
  Floats depth;
  Floats over_eye;
  Vectors normal;
  Floats shade;
};

/// What all the points of a span share.
struct LitSurface {
  LightSource source;
  Finish finish;
  /// The directions of the texture's rows and columns.
  Vec2 rightward{};
  Vec3 downward{};
  float nearest = 0;
};

struct FallingLights {
  Colors color;
  Vectors from;
};

HWY_INLINE void add_lamp(const AimedLamp& lamp, Floats share, const Vectors& place, const Vectors& normal,
                         float wrap, FallingLights& light) {
  const Vectors way{Sub(all(lamp.place.x), place.x), Sub(all(lamp.place.y), place.y),
                    Sub(all(lamp.place.z), place.z)};
  const Floats squared = MulAdd(way.x, way.x, MulAdd(way.y, way.y, MulAdd(way.z, way.z, all(0.001F))));
  const Floats q = Mul(squared, all(lamp.inverse_squared_reach));
  const Floats left = not_negative(Sub(all(1), q));
  const Floats strength = Mul(Mul(Mul(left, left), share), inverse_of(linear(q, 10, 1)));
  const Floats closeness = ApproximateReciprocalSqrt(squared);
  const Floats facing = MulAdd(normal.x, way.x, MulAdd(normal.y, way.y, Mul(normal.z, way.z)));
  light.color.add(lamp.color,
                  Mul(strength, Max(MulAdd(facing, closeness, all(wrap)), all(wrap * least_wrap_share))));
  const Floats weight = Mul(strength, Mul(closeness, all(lamp.brightness)));
  light.from = {MulAdd(way.x, weight, light.from.x), MulAdd(way.y, weight, light.from.y),
                MulAdd(way.z, weight, light.from.z)};
}

HWY_INLINE FallingLights falling_lights(const FrameSetup& setup, const LitSurface& surface,
                                        const Vectors& place, const Vectors& normal) {
  const Rgb ambient = setup.scene->atmosphere.ambient;
  FallingLights light{all(ambient), {Zero(floats), Zero(floats), all(0.5F * brightness_of(ambient))}};
  light.color.add(ambient, Mul(normal.z, all(0.5F)));
  const Floats x = unit_clamped(Add(place.x, all(surface.source.eye.x)));
  const Floats y = unit_clamped(Add(place.y, all(surface.source.eye.y)));
  for (const auto& [lamp, share] : surface.source.tile->reaching()) {
    add_lamp(setup.lamps[lamp],
             MulAdd(linear(x, share.per_xy, share.per_y), y, linear(x, share.per_x, share.first)), place,
             normal, surface.finish.wrap, light);
  }
  for (const AimedLamp& lamp : setup.moving_lamps) {
    if (surface.nearest < lamp.last_depth) add_lamp(lamp, all(1), place, normal, surface.finish.wrap, light);
  }
  return light;
}

HWY_INLINE Floats mist_along(const FrameSetup& setup, const Column& column, const RayPoints& points) {
  const Atmosphere& air = setup.scene->atmosphere;
  const float per_height = 1 / air.mist_height;
  const Floats lowest =
      linear(Min(points.over_eye, Zero(floats)), per_height, (eye_height - air.mist_base) * per_height);
  const Floats grown = growth_of(Abs(Max(lowest, all(-deepest_mist))));
  const Floats climb = Mul(Abs(points.over_eye), all(per_height));
  const Floats mean =
      Mul(Mul(IfThenElse(Gt(lowest, Zero(floats)), inverse_of(grown), grown), linear(climb, 0.25F, 1)),
          inverse_of(MulAdd(climb, linear(climb, 0.25F, 0.75F), all(1))));
  if (air.wisps == 0 || AllTrue(floats, Ge(points.over_eye, Zero(floats)))) return mean;

  const Floats sunk = not_negative(Mul(points.over_eye, all(-1 / (eye_height - wisp_height))));
  const Floats depth = Mul(points.depth, inverse_of(Max(sunk, all(1))));
  const float drift = 0.07F * setup.scene->seconds;
  const Vec2 eye = 1.3F * (setup.scene->origin + setup.eye) + Vec2{drift, -0.6F * drift};
  const Floats wisp = blotches_at(linear(depth, 1.3F * column.direction.x, eye.x),
                                  linear(depth, 1.3F * column.direction.y, eye.y));
  return Mul(mean, not_negative(linear(Mul(Min(Mul(sunk, sunk), all(1)), wisp), 1.8F * air.wisps, 1)));
}

struct Airs {
  Floats keep;
  Colors add;
};

HWY_INLINE Airs airs_before(const FrameSetup& setup, const Column& column, const RayPoints& points,
                            Floats rise) {
  const Atmosphere& air = setup.scene->atmosphere;
  const Floats distance = Mul(points.depth, all(column.pace));
  const Floats fade =
      unit_clamped(linear(distance, -1 / (fading_share * setup.scene->sight), 1 / fading_share));
  const Floats fog = not_negative(linear(distance, air.fog_rate, -air.fog_rate * clear_distance));
  Airs found{Min(Mul(Mul(fade, fade), inverse_of(growth_of(fog))), all(1)), all(Rgb{})};
  Floats fogged = Sub(all(1), found.keep);
  if (air.mist_rate > 0) {
    const Floats mist = Mul(Mul(distance, all(air.mist_rate)), mist_along(setup, column, points));
    const Floats unmisted = Min(inverse_of(growth_of(mist)), all(1));
    found.keep = Mul(found.keep, unmisted);
    found.add.add(air.mist, Sub(all(1), unmisted));
    fogged = Mul(fogged, unmisted);
  }
  found.add.add(air.fog, fogged);
  for (const auto& [haze, aside_squared] : column.hazes) {
    const float depth = haze->depth * haze->inverse_radius;
    const Floats under = linear(rise, -depth, haze->over_eye * haze->inverse_radius);
    const Floats q = MulAdd(under, under, all(aside_squared));
    const Floats left = not_negative(linear(q, -1.0F / 9, 1));
    const Floats passed = unit_clamped(linear(points.depth, haze->inverse_radius, haze_lead - depth));
    found.add.add(haze->color, Mul(Mul(Mul(left, left), passed), inverse_of(linear(q, 4, 1))));
  }
  return found;
}

HWY_INLINE Floats exposures_at(const FrameSetup& setup, const Column& column, Floats rise) {
  constexpr float per_out = 1 / (vignette_end - vignette_start);
  const float per_row = 2 / static_cast<float>(setup.height);
  const Floats down = linear(rise, -setup.focal_length * per_row, setup.horizon * per_row - 0.9F);
  const Floats out =
      linear(Mul(down, down), 0.7F * per_out, (column.frame_x * column.frame_x - vignette_start) * per_out);
  return linear(unit_clamped(out), -setup.scene->exposure * setup.scene->atmosphere.vignette,
                setup.scene->exposure);
}

HWY_INLINE void add_darkness(const FrameSetup& setup, const LightSource& source, const Vectors& place,
                             Airs& air) {
  const Vec2 eye = 2.0F * (setup.scene->origin + setup.eye);
  const Floats swirl = blotches_at(linear(Add(place.x, place.z), 2, eye.x + 0.1F * setup.scene->seconds),
                                   linear(Sub(place.y, place.z), 2, eye.y));
  const auto margin = [&](Floats offset, int axis) HWY_ATTR {
    return Min(Add(offset, all(source.eye[axis] - source.tile->lit_from[axis])),
               Sub(all(source.tile->lit_to[axis] - source.eye[axis]), offset));
  };
  const Floats clear = unit_clamped(Mul(Min(margin(place.x, 0), margin(place.y, 1)),
                                        linear(swirl, darkness_unevenness, darkness_sharpness)));
  const Floats share = linear(clear, 0.5F, 0.5F);
  air = {Mul(air.keep, Mul(clear, clear)),
         {Mul(air.add.red, share), Mul(air.add.green, share), Mul(air.add.blue, share)}};
  air.add.add(setup.scene->atmosphere.ambient,
              Mul(Sub(all(1), clear), linear(swirl, 0.7F * smoke_share, smoke_share)));
}

HWY_INLINE Colors finished(const FrameSetup& setup, const Finish& finish, const Vectors& place, Floats shade,
                           Colors light) {
  Colors tint = all(finish.tint);
  if (finish.patches != Rgb{1}) {
    const Vec2 eye = setup.scene->origin + setup.eye;
    const Floats blotch =
        blotches_at(Add(place.x, linear(place.z, 0.8F, eye.x)), Add(place.y, linear(place.z, -0.9F, eye.y)));
    tint.add(finish.tint * (finish.patches - 1.0F), unit_clamped(linear(blotch, 1.3F, 0.4F)));
  }
  return {MulAdd(Mul(light.red, shade), tint.red, all(finish.emission.r)),
          MulAdd(Mul(light.green, shade), tint.green, all(finish.emission.g)),
          MulAdd(Mul(light.blue, shade), tint.blue, all(finish.emission.b))};
}

HWY_INLINE Halves lean_of(const LitSurface& surface, const FallingLights& light) {
  const Floats brightness =
      MulAdd(light.color.red, all(0.3F),
             MulAdd(light.color.green, all(0.5F),
                    linear(light.color.blue, 0.2F, brightness_of(surface.finish.emission) + 0.001F)));
  const Floats scale = Mul(inverse_of(brightness), all(relief_strength));
  const auto fixed = [&](Floats lean) HWY_ATTR {
    return BitCast(words, linear(clamped(Mul(lean, scale), -steepest_lean, steepest_lean),
                                 128.0F / 127 * (1 << 13), rounder));
  };
  const auto along = [&](Vec2 way)
                         HWY_ATTR { return MulAdd(light.from.x, all(way.x), Mul(light.from.y, all(way.y))); };
  return paired(fixed(along(surface.rightward)),
                fixed(MulAdd(light.from.z, all(surface.downward.z), along(surface.downward))));
}

/// A channel's gain and headroom, each in the low half of its lanes.
struct ToneTerms {
  Words gain;
  Words headroom;
};

HWY_INLINE ToneTerms tone_terms(Floats light, Floats fog, float toe) {
  const Floats dark = root_of(MulAdd(light, all(dark_texel * dark_texel), fog));
  const Floats pale = root_of(MulAdd(light, all(pale_texel * pale_texel), fog));
  const Floats gain =
      clamped(Mul(Sub(pale, dark), all(tone_scale / (pale_texel - dark_texel))), 0, most_texel_gain);
  const Floats headroom = not_negative(MulAdd(gain, all(dark_texel), linear(dark, -tone_scale, 1 + toe)));
  return {BitCast(words, linear(gain, 1 << 14, rounder)), BitCast(words, linear(headroom, 1 << 12, rounder))};
}

/// With no tile, only the fog shows.
HWY_INLINE Lighting lighting_at(const FrameSetup& setup, const Column& column, const LitSurface& surface,
                                const RayPoints& points) {
  const Vectors place{Mul(points.depth, all(column.direction.x)), Mul(points.depth, all(column.direction.y)),
                      points.over_eye};
  const Floats rise = Mul(points.over_eye, inverse_of(Max(points.depth, all(0.001F))));
  const Floats exposure = exposures_at(setup, column, rise);
  Colors light = all(Rgb{});
  Halves lean = Zero(halves);
  if (surface.source.tile) {
    const FallingLights falling = falling_lights(setup, surface, place, points.normal);
    lean = lean_of(surface, falling);
    light = finished(setup, surface.finish, place, points.shade, falling.color);
  }
  Airs air = airs_before(setup, column, points, rise);
  if (surface.source.tile != nullptr && surface.source.tile->is_near_darkness())
    add_darkness(setup, surface.source, place, air);
  Floats kept = Mul(Mul(air.keep, exposure), all(albedo_scale));
  const Floats glow =
      Min(root_of(Mul(kept, all(surface.finish.glow * tone_scale * tone_scale))), all(most_texel_gain));
  const float air_share = surface.finish.keeps_contrast ? readable_air : 1;
  if (surface.finish.keeps_contrast) {
    const Floats strongest = Max(Max(light.red, light.green), Max(light.blue, all(most_readable_light)));
    kept = Mul(kept, Mul(inverse_of(strongest), all(most_readable_light)));
  }
  const auto terms = [&](Floats falling, Floats fog, float flash) HWY_ATTR {
    return tone_terms(Mul(falling, kept), Mul(linear(fog, air_share, flash), exposure),
                      surface.finish.keeps_contrast ? readable_toe : tone_toe);
  };
  const ToneTerms red = terms(light.red, air.add.red, surface.finish.flash.r);
  const ToneTerms green = terms(light.green, air.add.green, surface.finish.flash.g);
  const ToneTerms blue = terms(light.blue, air.add.blue, surface.finish.flash.b);
  return {{paired(blue.gain, red.gain), paired(green.gain, BitCast(words, linear(glow, 1 << 12, rounder)))},
          {paired(blue.headroom, red.headroom), low_in_both(green.headroom)},
          lean};
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
