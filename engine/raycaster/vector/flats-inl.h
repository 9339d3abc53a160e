// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_FLATS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_FLATS_INL_H
#undef DELVEWICK_FLATS_INL_H
#else
#define DELVEWICK_FLATS_INL_H
#endif

#include <hwy/cache_control.h>

#include "engine/raycaster/column.h"
#include "engine/raycaster/outlook.h"
#include "engine/raycaster/vector/knots-inl.h"

// Floors and ceilings. A batch of rows is done in passes: each is short enough to stay in registers,
// and no load has to wait for its address.
HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

/// A place in a grid.
struct GridPlace {
  Words x;
  Words y;
  /// In Q15, how far it is to the next: rightward in the low half and downward in the high.
  Words weights;
};

HWY_INLINE GridPlace grid_place(Floats x, Floats y, Floats scale, float offset) {
  // Q12, in the low bits of a float.
  const Floats fine = Mul(scale, all(4096));
  const Floats shift = all(rounder + offset * 4096);
  const Words fine_x = BitCast(words, MulAdd(x, fine, shift));
  const Words fine_y = BitCast(words, MulAdd(y, fine, shift));
  const Words whole = Set(words, 0x3ff);
  const Halves fractions =
      OddEven(BitCast(halves, hn::ShiftLeft<19>(fine_y)), BitCast(halves, hn::ShiftLeft<3>(fine_x)));
  return {And(hn::ShiftRight<12>(fine_x), whole), And(hn::ShiftRight<12>(fine_y), whole),
          BitCast(words, And(fractions, Set(halves, 0x7fff)))};
}

HWY_INLINE Split bilinear(Words top_left, Words top_right, Words bottom_left, Words bottom_right,
                          Words weights) {
  const Halves rightward = low_in_both(weights);
  return mix(mix(top_left, top_right, rightward), mix(bottom_left, bottom_right, rightward),
             high_in_both(BitCast(halves, weights)));
}

/// A batch of a span's rows.
struct FlatRun {
  const FlatSpan& span;
  /// How far over the ground a row's depth takes the ray.
  Point step;
  int top;
  int length;

  /// From 0 to 1 across the cell.
  HWY_INLINE Floats place(Floats depth, int axis) const {
    return clamped(MulAdd(depth, all(step[axis]), all(span.eye[axis])), 0, 0.9999F);
  }
};

/// For each row, the texel above and to the left, and the weights of its neighbours.
struct TexelPlaces {
  alignas(32) std::array<Pixel, Knots::reach> index;
  alignas(32) std::array<Pixel, Knots::reach> weights;
};

HWY_INLINE void find_texels(const Rows& rows, FlatRun run, TexelPlaces& HWY_RESTRICT places) {
  static_assert(FlatTexture::band_rows == 1 << 3);
  const float* const depths = &rows.depth[run.top];
  const float* const sizes = &rows.mip_size[run.top];
  const Pixel* const starts = &rows.mip_start[run.top];
  const Pixel* const band_lengths = &rows.mip_band_length[run.top];
  for (int at = 0; at < run.length; at += lanes) {
    const Floats depth = LoadU(floats, depths + at);
    const GridPlace texel =
        grid_place(run.place(depth, 0), run.place(depth, 1), LoadU(floats, sizes + at), 0.5F);
    const Words band =
        Add(LoadU(words, starts + at), Mul(hn::ShiftRight<3>(texel.y), LoadU(words, band_lengths + at)));
    const Words column = Add(hn::ShiftLeft<3>(texel.x), texel.x);
    Store(Add(Add(band, column), And(texel.y, Set(words, 7))), words, &places.index[at]);
    Store(texel.weights, words, &places.weights[at]);
  }
}

/// Asks for the texels that columns a little to the right will need. No processor foresees these
/// addresses, and waiting for them would take as long as all the arithmetic.
HWY_INLINE void prefetch_beside(const Rows& rows, FlatRun run, const TexelPlaces& places) {
  const bool runs_north_south = std::abs(run.step.y) > std::abs(run.step.x);
  const int right = (runs_north_south ? -run.step.y : run.step.x) > 0 ? 1 : -1;
  const int columns = runs_north_south ? 4 * right : 0;
  const int bands = runs_north_south ? 0 : right;
  constexpr int last_texel = FlatTexture::start_of(0) - 1;
  const FlatTexture::Texel* const texels = run.span.texture->texels();
  for (int at = 0; at < run.length; at += 3) {
    const int beside = static_cast<int>(places.index[at]) + columns * FlatTexture::column_length +
                       bands * static_cast<int>(rows.mip_band_length[run.top + at]);
    hwy::Prefetch(texels + std::clamp(beside, 0, last_texel));
  }
}

/// The lamps in Q15, and the openness in Q16 as alpha.
HWY_INLINE Split local_light_at(const LightPatch& patch, Floats x, Floats y) {
  static_assert(LightPatch::size == 1 << 2);
  const GridPlace place = grid_place(x, y, all(LightPatch::size), 0);
  alignas(32) std::array<Pixel, lanes> squares;
  Store(Add(hn::ShiftLeft<2>(place.x), place.y), words, squares.data());
  const Quartet samples = load_across([&](int lane) { return patch.squares[squares[lane]].data(); });
  const Split local = bilinear(samples.first, samples.second, samples.third, samples.fourth, place.weights);
  return {hn::ShiftLeft<8>(local.blue_red), hn::ShiftLeft<8>(local.green_alpha)};
}

HWY_INLINE void set_flat_knots(const Outlook& outlook, FlatRun run, Knots& knots) {
  const Torch& torch = outlook.scene->torch;
  const Point eye_to_torch = torch.place - outlook.eye;
  const float rise = torch.height - run.span.height;
  const Halves lamp_strength = to_fixed<14>(all(outlook.lamp_strength));
  for (int knot = 0; knot < knots.count(); knot += lanes) {
    const Floats off_horizon =
        Abs(Add(knots.rows(knot), all(static_cast<float>(run.top) + 0.5F - outlook.horizon)));
    const Floats depth = Div(all(outlook.focal_length), Max(off_horizon, all(0.01F)));
    const Split local = local_light_at(*run.span.light, run.place(depth, 0), run.place(depth, 1));

    const Floats east = NegMulAdd(depth, all(run.step.x), all(eye_to_torch.x));
    const Floats south = NegMulAdd(depth, all(run.step.y), all(eye_to_torch.y));
    const Floats close =
        closeness_of(MulAdd(east, east, MulAdd(south, south, all(rise * rise + torch_softness))));
    const Floats fade = Mul(Min(falloff_at(outlook.fade, close), all(1)), all(flat_shade(run.span.height)));
    const Halves share = MulHigh(to_fixed<15>(fade), high_in_both(local.green_alpha));
    const Split falling =
        plus(times(to_fixed<14>(outlook.torch_color, 0), to_fixed<15>(falloff_at(outlook.falloff, close))),
             times(local, lamp_strength));
    Split light = times(falling, share);
    light.green_alpha = OddEven(hn::ShiftRight<4>(MulHigh(lamp_strength, share)), light.green_alpha);
    knots.set(knot, {light, lean_towards(east, south, close)});
  }
}

HWY_INLINE void shade_flat(FlatRun run, const TexelPlaces& places, const Knots& knots,
                           Pixel* HWY_RESTRICT pixels) {
  const FlatTexture::Texel* const texels = run.span.texture->texels();
  for (int knot = 0, at = 0; at < run.length; ++knot, at += lanes) {
    // Each load brings the colour and relief of a texel and of the one below it.
    const Quartet left = load_across([&](int lane) { return &texels[places.index[at + lane]].color; });
    const Quartet right = load_across(
        [&](int lane) { return &(texels + FlatTexture::column_length)[places.index[at + lane]].color; });
    const Words weights = Load(words, &places.weights[at]);
    const Split color = bilinear(left.first, right.first, left.third, right.third, weights);
    const Split relief = bilinear(left.second, right.second, left.fourth, right.fourth, weights);
    store_some(lit(color, light_on(relief, knots.after(knot))), run.length - at, pixels + at);
  }
}

/// Leaves the pixels' alpha undefined.
HWY_NOINLINE inline void paint_flat(const Outlook& outlook, Point direction, const FlatSpan& span,
                                    Pixel* column) {
  const Point step = direction * std::abs(span.height - eye_height);
  for (int top = span.top; top < span.bottom; top += Knots::reach) {
    const FlatRun run{span, step, top, std::min(Knots::reach, span.bottom - top)};
    TexelPlaces places;
    find_texels(outlook.rows, run, places);
    prefetch_beside(outlook.rows, run, places);
    Knots knots{run.length};
    set_flat_knots(outlook, run, knots);
    shade_flat(run, places, knots, column + top);
  }
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
