// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_SHADING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_SHADING_INL_H
#undef DELVEWICK_SHADING_INL_H
#else
#define DELVEWICK_SHADING_INL_H
#endif

#include "engine/raycaster/shading.h"
#include "engine/raycaster/vector/lanes-inl.h"

// The formulas of shading.h, a vector at a time.
HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

/// `softened` is the squared distance plus `torch_softness`.
HWY_INLINE Floats closeness_of(Floats softened) { return ApproximateReciprocalSqrt(softened); }

HWY_INLINE Floats falloff_at(Falloff falloff, Floats close) {
  return Max(MulAdd(close, all(falloff.slope), all(falloff.offset)), Zero(floats));
}

HWY_INLINE Floats height_shade_of(Floats height) {
  const Floats off_middle = Sub(height, all(0.5F));
  const Floats squared = Mul(off_middle, off_middle);
  return ApproximateReciprocal(MulAdd(Mul(squared, squared), all(end_darkening), all(1)));
}

/// The light at some places, before the texels' relief and glow are applied.
struct Lighting {
  /// Torch and lamp light in Q12. The alpha channel holds the strength of glow, in Q9.
  SplitColor light;
  /// From `lean_towards`.
  Halves lean;
};

/// The way to the torch, along the texture's rows and down its columns, as a Q13 weight for each tilt.
HWY_INLINE Halves lean_towards(Floats rightward, Floats downward, Floats close) {
  static_assert(relief_strength < 2.05F, "the gain must fit in Q13 before it is clamped");
  const Floats strength = Mul(close, all(relief_strength * 128 / 127 * (1 << 13)));
  return paired(BitCast(words, MulAdd(rightward, strength, all(rounder))),
                BitCast(words, MulAdd(downward, strength, all(rounder))));
}

/// The Q9 light on texels with these Q8 tilts. The result's alpha is undefined.
HWY_INLINE SplitColor light_on(Halves tilts, Lighting lighting) {
  const auto q12 = [](float value)
                       HWY_ATTR { return Set(signed_halves, static_cast<std::int16_t>(value * (1 << 12))); };
  const Words lean = dot(Sub(tilts, Set(halves, level_relief << 8)), lighting.lean);
  const auto free_gain = Add(BitCast(signed_halves, high_in_both(BitCast(halves, lean))), q12(1));
  const Halves gain = BitCast(halves, Min(Max(free_gain, q12(least_relief_gain)), q12(most_relief_gain)));
  return times(lighting.light, Add(gain, gain));
}

/// `glow` is Q8, in both halves.
HWY_INLINE SplitColor with_glow(SplitColor light, Halves glow, Lighting lighting) {
  const Halves shine = MulHigh(glow, high_in_both(lighting.light.green_alpha));
  return plus(light, {shine, shine});
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
