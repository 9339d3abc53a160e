// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_FLATS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_FLATS_INL_H
#undef DELVEWICK_FLATS_INL_H
#else
#define DELVEWICK_FLATS_INL_H
#endif

#include "engine/raycaster/column.h"
#include "engine/raycaster/outlook.h"
#include "engine/raycaster/vector/shading-inl.h"

// Floors and ceilings. The work is done in passes over a batch of rows: each is short enough to stay
// in registers, and no load has to wait for its address.
HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

/// What the first pass finds out about a batch of rows.
struct FlatBatch {
  static constexpr int rows = 64;
  using Values = std::array<Pixel, rows>;

  /// The texels above and to the left of each pixel and those to their right, and the light map's square.
  alignas(32) Values left_texel;
  alignas(32) Values right_texel;
  alignas(32) Values square;
  /// In Q15, how far it is to the next: rightward in the low half and downward in the high.
  alignas(32) Values texel_weights;
  alignas(32) Values square_weights;
  /// The colour and the relief that the second pass filters.
  alignas(32) Values color;
  alignas(32) Values relief;
};

/// A place in a grid.
struct GridPlace {
  Words x;
  Words y;
  Words weights;
};

HWY_INLINE GridPlace grid_place(Floats x, Floats y, Floats scale, float offset) {
  // Q12, in the low bits of a float.
  const Floats fine = Mul(scale, all(4096));
  const Floats shift = all(rounder + offset * 4096);
  const Words fine_x = BitCast(words, MulAdd(x, fine, shift));
  const Words fine_y = BitCast(words, MulAdd(y, fine, shift));
  const Words whole = Set(words, 0x7ff);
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

HWY_INLINE void locate_flat(const Rows& rows, const FlatSpan& span, Point step, int top, int count,
                            FlatBatch& HWY_RESTRICT batch) {
  for (int at = 0; at < count; at += lanes) {
    const Floats depth = LoadU(floats, &rows.depth[top + at]);
    const Floats x = clamped(MulAdd(depth, all(step.x), all(span.eye.x)), 0, 0.9999F);
    const Floats y = clamped(MulAdd(depth, all(step.y), all(span.eye.y)), 0, 0.9999F);

    const GridPlace texel = grid_place(x, y, LoadU(floats, &rows.mip_size[top + at]), 0.5F);
    const Words stride = BitCast(words, LoadU(integers, &rows.mip_stride[top + at]));
    const Words start = BitCast(words, LoadU(integers, &rows.mip_start[top + at]));
    const Words left = Add(Mul(texel.x, stride), Add(texel.y, start));
    Store(left, words, &batch.left_texel[at]);
    Store(Add(left, stride), words, &batch.right_texel[at]);
    Store(texel.weights, words, &batch.texel_weights[at]);

    static_assert(LightPatch::size == 1 << 2);
    const GridPlace square = grid_place(x, y, all(LightPatch::size), 0);
    Store(Add(hn::ShiftLeft<2>(square.x), square.y), words, &batch.square[at]);
    Store(square.weights, words, &batch.square_weights[at]);
  }
}

HWY_INLINE void filter_flat(const FlatTexture::Texel* texels, int count, FlatBatch& HWY_RESTRICT batch) {
  for (int at = 0; at < count; at += lanes) {
    // Each load brings the colour and relief of a texel and of the one below it.
    const Quartet left = load_across([&](int lane) { return &texels[batch.left_texel[at + lane]].color; });
    const Quartet right = load_across([&](int lane) { return &texels[batch.right_texel[at + lane]].color; });
    const Words weights = Load(words, &batch.texel_weights[at]);
    Store(joined(bilinear(left.first, right.first, left.third, right.third, weights)), words,
          &batch.color[at]);
    Store(joined(bilinear(left.second, right.second, left.fourth, right.fourth, weights)), words,
          &batch.relief[at]);
  }
}

HWY_INLINE void light_flat(const Outlook& outlook, const FlatSpan& span, Point step, int top, int count,
                           const FlatBatch& batch, Pixel* HWY_RESTRICT column) {
  const Torch& torch = outlook.scene->torch;
  const Point eye_to_torch = torch.place - outlook.eye;
  const Floats softened = all((torch.height - span.height) * (torch.height - span.height) + torch_softness);
  const Split torch_color = to_fixed<14>(outlook.torch_color, 0);
  const Halves lamp_strength = to_fixed<13>(outlook.lamp_strength, outlook.lamp_strength);
  const Floats shade = all(flat_shade(span.height));

  for (int at = 0; at < count; at += lanes) {
    const Quartet samples =
        load_across([&](int lane) { return span.light->squares[batch.square[at + lane]].data(); });
    const Split local = bilinear(samples.first, samples.second, samples.third, samples.fourth,
                                 Load(words, &batch.square_weights[at]));
    // The lamps become Q15 and the openness Q16.
    const Split wide{hn::ShiftLeft<8>(local.blue_red), hn::ShiftLeft<8>(local.green_alpha)};

    const Floats depth = LoadU(floats, &outlook.rows.depth[top + at]);
    const Floats east = NegMulAdd(depth, all(step.x), all(eye_to_torch.x));
    const Floats south = NegMulAdd(depth, all(step.y), all(eye_to_torch.y));
    const Floats close = closeness_of(MulAdd(east, east, MulAdd(south, south, softened)));
    const Floats fade = Mul(Min(falloff_at(outlook.fade, close), all(1)), shade);
    const Halves share = MulHigh(to_fixed<15>(fade), high_in_both(wide.green_alpha));

    const Split relief = split(Load(words, &batch.relief[at]));
    const Halves gain = MulHigh(to_fixed<15>(relief_gain_of(relief, east, south, close)), share);
    const Split falling = plus(times(torch_color, to_fixed<14>(falloff_at(outlook.falloff, close))),
                               times(wide, lamp_strength));
    const Split light =
        plus(times(falling, gain), glow_of(relief, hn::ShiftRight<2>(MulHigh(lamp_strength, share))));
    store_some(lit(split(Load(words, &batch.color[at])), light), count - at, column + top + at);
  }
}

/// Leaves the pixels' alpha undefined.
HWY_NOINLINE inline void paint_flat(const Outlook& outlook, Point direction, const FlatSpan& span,
                                    Pixel* column) {
  const Point step = direction * std::abs(span.height - eye_height);
  FlatBatch batch;
  for (int top = span.top; top < span.bottom; top += FlatBatch::rows) {
    const int count = std::min(FlatBatch::rows, span.bottom - top);
    locate_flat(outlook.rows, span, step, top, count, batch);
    filter_flat(span.texture->texels(), count, batch);
    light_flat(outlook, span, step, top, count, batch, column);
  }
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
