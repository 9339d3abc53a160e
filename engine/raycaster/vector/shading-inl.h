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

HWY_INLINE Floats unit_clamped(Floats value) { return clamped(value, 0, 1); }
HWY_INLINE Floats not_negative(Floats value) { return Max(value, Zero(floats)); }
HWY_INLINE Floats inverse_of(Floats value) { return ApproximateReciprocal(value); }
/// `value x scale + offset`.
HWY_INLINE Floats linear(Floats value, float scale, float offset) {
  return MulAdd(value, all(scale), all(offset));
}
HWY_INLINE Floats root_of(Floats value) {
  return Mul(value, ApproximateReciprocalSqrt(Max(value, all(1e-12F))));
}

HWY_INLINE Floats growth_of(Floats x) { return MulAdd(x, MulAdd(x, linear(x, 0.2F, 0.5F), all(1)), all(1)); }

HWY_INLINE Floats wave_of(Floats x) {
  const Floats phase = Sub(x, Round(x));
  return Mul(phase, linear(Abs(phase), -16, 8));
}

HWY_INLINE Floats blotches_at(Floats x, Floats y) {
  const auto sum = [&](float of_x, float of_y) HWY_ATTR { return MulAdd(x, all(of_x), Mul(y, all(of_y))); };
  const Floats bend = wave_of(sum(0.23F, 0.31F));
  return Mul(wave_of(MulAdd(bend, all(0.3F), sum(0.43F, -0.11F))),
             wave_of(MulAdd(bend, all(-0.22F), sum(0.13F, 0.47F))));
}

/// The terms of a texel's level at some places, in 16 bits.
struct Lighting {
  /// Q14. The alpha channel holds the gain of glow, in Q12.
  SplitColor gain;
  /// How far a black texel's level is below white, in Q12. The alpha channel is unused.
  SplitColor headroom;
  /// Q13: the way to the light, along the texture's rows and down its columns.
  Halves lean;
};

inline constexpr std::uint16_t full_headroom = 4095;

/// The Q12 gain of texels that have no relief.
HWY_INLINE SplitColor flat_gain(const Lighting& lighting) {
  return {hn::ShiftRight<2>(lighting.gain.blue_red), hn::ShiftRight<2>(lighting.gain.green_alpha)};
}

/// The Q12 gain of texels with these Q8 tilts. The result's alpha is undefined.
HWY_INLINE SplitColor relief_gain(Halves tilts, const Lighting& lighting) {
  const auto q12 = [](float value)
                       HWY_ATTR { return Set(signed_halves, static_cast<std::int16_t>(value * (1 << 12))); };
  const Words lean = dot(Sub(tilts, Set(halves, level_relief << 8)), lighting.lean);
  const auto free_gain = Add(BitCast(signed_halves, high_in_both(BitCast(halves, lean))), q12(1));
  const Halves gain = BitCast(halves, Min(Max(free_gain, q12(least_relief_gain)), q12(most_relief_gain)));
  return times(lighting.gain, hn::ShiftLeft<2>(gain));
}

/// `glow` is Q8, in both halves.
HWY_INLINE SplitColor with_glow(SplitColor gain, Halves glow, const Lighting& lighting) {
  const Halves shine = MulHigh(glow, high_in_both(lighting.gain.green_alpha));
  return plus(gain, {shine, shine});
}

/// How far lit Q8 texels are below white, from 0 to 255, after the shoulder.
HWY_INLINE SplitColor darkness_of(SplitColor color, SplitColor gain, SplitColor headroom) {
  const auto channel = [](Halves texel, Halves its_gain, Halves room) HWY_ATTR {
    const Halves left = Min(SaturatedSub(room, MulHigh(texel, its_gain)), Set(halves, full_headroom));
    return MulHigh(left, left);
  };
  return {channel(color.blue_red, gain.blue_red, headroom.blue_red),
          channel(color.green_alpha, gain.green_alpha, headroom.green_alpha)};
}

/// Leaves the pixels' alpha undefined.
HWY_INLINE Words opaque_lit(SplitColor color, SplitColor gain, const Lighting& lighting) {
  return Not(joined(darkness_of(color, gain, lighting.headroom)));
}

/// For texels with premultiplied alpha. `opacity` is Q15.
HWY_INLINE Words translucent_lit(SplitColor color, SplitColor gain, const Lighting& lighting,
                                 Halves opacity) {
  const Halves alpha = high_in_both(color.green_alpha);
  const Halves clear = Set(halves, full_headroom);
  const SplitColor dark =
      darkness_of(color, gain, mix({clear, clear}, lighting.headroom, hn::ShiftRight<1>(alpha)));
  const Halves white = Set(halves, 255);
  return joined({scaled(Sub(white, dark.blue_red), opacity),
                 scaled(OddEven(hn::ShiftRight<8>(alpha), Sub(white, dark.green_alpha)), opacity)});
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
