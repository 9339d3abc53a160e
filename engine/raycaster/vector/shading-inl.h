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

/// The way to the torch is given along the texture's rows and down its columns.
HWY_INLINE Floats relief_gain_of(Split relief, Floats rightward, Floats downward, Floats close) {
  const auto tilts = BitCast(integers, Sub(relief.blue_red, Set(halves, level_relief)));
  // Both are read from the top of a lane, which keeps their signs.
  const Floats right = ConvertTo(floats, hn::ShiftLeft<16>(tilts));
  const Floats down = ConvertTo(floats, tilts);
  const Floats lean = MulAdd(right, rightward, Mul(down, downward));
  const Floats gain = MulAdd(lean, Mul(close, all(relief_strength / 127 / 65536)), all(1));
  return clamped(gain, least_relief_gain, most_relief_gain);
}

HWY_INLINE Floats height_shade_of(Floats height) {
  const Floats off_middle = Sub(height, all(0.5F));
  const Floats squared = Mul(off_middle, off_middle);
  return ApproximateReciprocal(MulAdd(Mul(squared, squared), all(end_darkening), all(1)));
}

/// The texels' own light, in the format of `strength`.
HWY_INLINE Split glow_of(Split relief, Halves strength) {
  const Halves glow = MulHigh(hn::ShiftLeft<8>(relief.green_alpha), strength);
  return {glow, glow};
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
