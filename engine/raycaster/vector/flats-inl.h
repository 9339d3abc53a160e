// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_FLATS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_FLATS_INL_H
#undef DELVEWICK_FLATS_INL_H
#else
#define DELVEWICK_FLATS_INL_H
#endif

#include <hwy/cache_control.h>

#include "engine/raycaster/column.h"
#include "engine/raycaster/frame_setup.h"
#include "engine/raycaster/vector/knots-inl.h"

// Floors and ceilings. A batch of rows is done in passes: each is short enough to stay in registers,
// and no load has to wait for its address.
HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

/// Bilinear weights of a square's four corners, in Q16.
class CornerWeights {
 public:
  /// `within` is Q16: the x fraction in the low half, and the y fraction in the high.
  HWY_INLINE explicit CornerWeights(Halves within) {
    const Halves rightward = low_in_both(BitCast(words, within));
    const Halves downward = high_in_both(within);
    bottom_right_ = MulHigh(rightward, downward);
    top_right_ = Sub(rightward, bottom_right_);
    bottom_left_ = Sub(downward, bottom_right_);
    top_left_ = SaturatedSub(Not(rightward), bottom_left_);
  }

  /// Takes the corners row by row, and gives Q8.
  HWY_INLINE SplitColor blend(Quartet corners) const {
    return plus(
        plus(times(split_high(corners.first), top_left_), times(split_high(corners.second), top_right_)),
        plus(times(split_high(corners.third), bottom_left_),
             times(split_high(corners.fourth), bottom_right_)));
  }

 private:
  Halves top_left_;
  Halves top_right_;
  Halves bottom_left_;
  Halves bottom_right_;
};

/// A batch of a span's rows.
struct FlatRun {
  const FlatSpan& span;
  /// The ray's horizontal movement for each unit of a row's depth.
  Vec2 step;
  int top;
  int length;

  /// From 0 to 1 across the cell, unless the ray is outside it.
  HWY_INLINE Floats place(Floats depth, int axis) const {
    return MulAdd(depth, all(step[axis]), all(span.eye[axis]));
  }
};

/// For each row: the texel above and to the left, and the fractions towards its neighbours.
struct TexelPlaces {
  alignas(32) std::array<Pixel, Knots::reach> index;
  alignas(32) std::array<Pixel, Knots::reach> within;
};

HWY_INLINE void find_texels(const Rows& rows, FlatRun run, TexelPlaces& HWY_RESTRICT places) {
  static_assert(FlatTexture::band_rows == 1 << 3);
  const float* const depths = &rows.depth[run.top];
  const Pixel* const sizes = &rows.mip_size[run.top];
  const Pixel* const half_texels = &rows.mip_half_texel[run.top];
  const Pixel* const starts = &rows.mip_start[run.top];
  const Vec2 step = run.step * 65536.0F;
  const Vec2 eye = run.span.eye * 65536.0F + rounder;
  for (int at = 0; at < run.length; at += lanes) {
    // Both axes at once, as Q16 shares of a cell, which wrap round just as the texture does.
    const Floats depth = LoadU(floats, depths + at);
    const Halves place = Add(paired(BitCast(words, MulAdd(depth, all(step.x), all(eye.x))),
                                    BitCast(words, MulAdd(depth, all(step.y), all(eye.y)))),
                             low_in_both(LoadU(words, half_texels + at)));
    const Halves size = low_in_both(LoadU(words, sizes + at));
    const Halves texel = MulHigh(place, size);
    const Words column = dot(OddEven(hn::ShiftRight<3>(texel), texel),
                             to_fixed<0>(FlatTexture::column_length, FlatTexture::band_length));
    const Words row = And(hn::ShiftRight<16>(BitCast(words, texel)), Set(words, 7));
    Store(Add(LoadU(words, starts + at), Add(column, row)), words, &places.index[at]);
    Store(BitCast(words, Mul(place, size)), words, &places.within[at]);
  }
}

/// The offset to a texel that columns a little to the right will need. The hardware prefetcher cannot predict
/// these addresses, and the cache misses would cost as much as all the arithmetic.
HWY_INLINE int offset_to_prefetch(Vec2 step) {
  if (std::abs(step.y) > std::abs(step.x)) return (step.y < 0 ? 4 : -4) * FlatTexture::column_length;
  return step.x > 0 ? FlatTexture::band_length : -FlatTexture::band_length;
}

/// The lamps in Q15, and the openness in Q16 as alpha.
HWY_INLINE SplitColor local_light_at(const LightPatch& patch, Floats x, Floats y) {
  const auto q16 = [](Floats place) HWY_ATTR {
    return BitCast(words, MulAdd(clamped(place, 0, 0.9999F), all(65536), all(rounder)));
  };
  const Halves place = paired(q16(x), q16(y));
  const Halves size = Set(halves, LightPatch::size);
  alignas(32) std::array<Pixel, lanes> squares;
  Store(dot(MulHigh(place, size), to_fixed<0>(LightPatch::size, 1)), words, squares.data());
  const SplitColor local = CornerWeights{Mul(place, size)}.blend(
      load_across([&](int lane) { return patch.squares[squares[lane]].data(); }));
  // Removes the small error that `split_high` leaves, so that a dark cell is fully black.
  return {local.blue_red, SaturatedSub(local.green_alpha, hn::ShiftRight<8>(local.blue_red))};
}

HWY_INLINE void set_flat_knots(const FrameSetup& setup, FlatRun run, Knots& knots) {
  const Torch& torch = setup.scene->torch;
  const Vec2 eye_to_torch = torch.place - setup.eye;
  const float rise = torch.height - run.span.height;
  const Halves lamp_strength = to_fixed<14>(all(setup.lamp_strength));
  for (int knot = 0; knot < knots.count(); knot += lanes) {
    const Floats off_horizon =
        Abs(Add(knots.rows(knot), all(static_cast<float>(run.top) + 0.5F - setup.horizon)));
    const Floats depth = Div(all(setup.focal_length), Max(off_horizon, all(0.01F)));
    const SplitColor local = local_light_at(*run.span.light, run.place(depth, 0), run.place(depth, 1));

    const Floats east = NegMulAdd(depth, all(run.step.x), all(eye_to_torch.x));
    const Floats south = NegMulAdd(depth, all(run.step.y), all(eye_to_torch.y));
    const Floats close =
        closeness_of(MulAdd(east, east, MulAdd(south, south, all(rise * rise + torch_softness))));
    const Floats fade = Mul(Min(falloff_at(setup.fade, close), all(1)), all(flat_shade(run.span.height)));
    const Halves share = MulHigh(to_fixed<15>(fade), high_in_both(local.green_alpha));
    const SplitColor falling =
        plus(times(to_fixed<14>(setup.torch_color, 0), to_fixed<15>(falloff_at(setup.falloff, close))),
             times(local, lamp_strength));
    SplitColor light = times(falling, share);
    light.green_alpha = OddEven(hn::ShiftRight<4>(MulHigh(lamp_strength, share)), light.green_alpha);
    knots.set(knot, {light, lean_towards(east, south, close)});
  }
}

/// Filtered texels for a vector of rows, in Q8. The alpha channel holds glow.
struct Filtered {
  SplitColor color;
  Halves tilts;
};

HWY_INLINE Filtered filter_texels(const FlatTexture::Texel* texels, const TexelPlaces& places, int at) {
  // Each load brings the colour and relief of a texel and of the one below it.
  const Quartet left = load_across([&](int lane) { return &texels[places.index[at + lane]].color; });
  const Quartet right = load_across(
      [&](int lane) { return &(texels + FlatTexture::column_length)[places.index[at + lane]].color; });
  const CornerWeights weights{BitCast(halves, Load(words, &places.within[at]))};
  return {weights.blend({left.first, right.first, left.third, right.third}),
          weights.blend({left.second, right.second, left.fourth, right.fourth}).green_alpha};
}

/// How many rows lie between two samples of the light map, where the run is farthest away.
HWY_INLINE float rows_between_samples(const FrameSetup& setup, FlatRun run) {
  const float depth = std::max(setup.rows.depth[run.top], setup.rows.depth[run.top + run.length - 1]);
  return setup.focal_length / (depth * depth * eye_height * LightPatch::size);
}

/// Leaves the pixels' alpha undefined.
HWY_NOINLINE inline void paint_flat(const FrameSetup& setup, Vec2 direction, const FlatSpan& span,
                                    Pixel* HWY_RESTRICT column) {
  const Vec2 step = direction * std::abs(span.height - eye_height);
  const FlatTexture::Texel* const texels = span.texture->texels();
  const FlatTexture::Texel* const ahead = texels + offset_to_prefetch(step);
  for (int top = span.top; top < span.bottom; top += Knots::reach) {
    const FlatRun run{span, step, top, std::min(Knots::reach, span.bottom - top)};
    TexelPlaces places;
    find_texels(setup.rows, run, places);
    Knots knots{run.length, rows_between_samples(setup, run) / 2};
    set_flat_knots(setup, run, knots);

    std::array<Filtered, Knots::most> filtered;
    for (int vector = 0, at = 0; at < run.length; ++vector, at += lanes) {
      HWY_UNROLL(8)
      for (int lane = 0; lane < lanes; ++lane) hwy::Prefetch(ahead + places.index[at + lane]);
      filtered[vector] = filter_texels(texels, places, at);
    }
    const Filtered* next = filtered.data();
    knots.for_each_vector([&](int at, Lighting lighting) HWY_ATTR {
      const auto& [color, tilts] = *next++;
      const SplitColor light =
          with_glow(light_on(tilts, lighting), high_in_both(color.green_alpha), lighting);
      store_some(lit(color, light), run.length - at, column + top + at);
    });
  }
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
