// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_FLATS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_FLATS_INL_H
#undef DELVEWICK_FLATS_INL_H
#else
#define DELVEWICK_FLATS_INL_H
#endif

#include <hwy/cache_control.h>
#include <glm/common.hpp>
#include "engine/raycaster/vector/knots-inl.h"
#include "engine/raycaster/vector/light-inl.h"

// Floors and ceilings. A run of rows is done in passes: each is short enough to stay in registers,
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

struct FlatHits {
  Floats depth;
  /// How steeply the rays meet the surface.
  Floats incidence;
};

HWY_INLINE FlatHits curve_hits(const FlatSpan& span, Floats rise) {
  const Floats gap = not_negative(linear(rise, -span.nearest, span.over_eye));
  const Floats closing = Sub(rise, all(span.slope));
  const Floats root = Sqrt(not_negative(MulAdd(gap, all(-4 * span.curve), Mul(closing, closing))));
  return {Min(linear(Div(gap, Max(Add(closing, root), all(1e-6F))), 2, span.nearest), all(span.farthest)),
          root};
}

HWY_INLINE Floats openness_at(const TileLight& tile, Floats x, Floats y) {
  constexpr int across = TileLight::squares_across;
  const auto q16 = [](Floats place) HWY_ATTR {
    return BitCast(words, linear(clamped(place, 0, 0.9999F), 65536, rounder));
  };
  const Halves place = paired(q16(x), q16(y));
  const Halves size = Set(halves, across);
  const Words squares = dot(MulHigh(place, size), to_fixed<0>(1, across));
#if HWY_MAX_BYTES > 16
  const auto within_half = IndicesFromVec(words, And(squares, Set(words, 7)));
  const Words corners = IfThenElse(TestBit(squares, Set(words, 8)),
                                   TableLookupLanes(LoadU(words, &tile.openness[8]), within_half),
                                   TableLookupLanes(LoadU(words, tile.openness.data()), within_half));
#else
  const Words corners = GatherIndex(words, tile.openness.data(), BitCast(integers, squares));
#endif
  const Halves within = hn::ShiftRight<1>(Mul(place, size));
  const SplitColor sides = split(corners);
  const Halves rows = mix(hn::ShiftLeft<7>(sides.blue_red), hn::ShiftLeft<7>(sides.green_alpha),
                          low_in_both(BitCast(words, within)));
  const Halves mixed = mix(low_in_both(BitCast(words, rows)), high_in_both(rows), high_in_both(within));
  return Mul(floats_of(hn::ShiftRight<16>(BitCast(words, mixed))), all(1.0F / (255 << 7)));
}

HWY_INLINE RayPoints flat_points(const Column& column, const FlatSpan& span, Floats rise) {
  RayPoints points{Zero(floats),
                   all(span.over_eye),
                   {Zero(floats), Zero(floats), all(span.is_ceiling() ? -1.0F : 1.0F)},
                   all(1)};
  if (span.is_level()) {
    // The knot after the last row may lie past the horizon.
    const Floats closeness = Max(Mul(rise, all(1 / span.over_eye)), all(1 / span.farthest));
    points.depth = Max(Div(all(1), closeness), all(span.nearest));
  } else {
    points.depth = curve_hits(span, rise).depth;
    const Floats beyond = Sub(points.depth, all(span.nearest));
    points.over_eye = MulAdd(beyond, linear(beyond, span.curve, span.slope), points.over_eye);
    const Vec2 turn = (span.far_tilt - span.near_tilt) / (span.farthest - span.nearest);
    const Floats x = linear(beyond, turn.x, span.near_tilt.x);
    const Floats y = linear(beyond, turn.y, span.near_tilt.y);
    const Floats scale = ApproximateReciprocalSqrt(MulAdd(x, x, MulAdd(y, y, all(1))));
    points.normal = {Mul(x, scale), Mul(y, scale), Neg(scale)};
  }
  if (span.is_shadowed) {
    const Floats openness =
        openness_at(*span.light.tile, linear(points.depth, column.direction.x, span.light.eye.x),
                    linear(points.depth, column.direction.y, span.light.eye.y));
    const Floats lowness = unit_clamped(Sub(all(highest_shadowed_ceiling - eye_height), points.over_eye));
    points.shade = MulAdd(Sub(openness, all(1)), lowness, all(1));
  }
  return points;
}

/// Some of a column's rows, `step` apart.
struct RowRun {
  int top;
  int length;
  int step = 1;

  /// The slopes of their rays.
  HWY_INLINE Floats rises(const FrameSetup& setup, Floats numbers) const {
    const float per_row = 1 / setup.focal_length;
    return linear(numbers, -per_row * static_cast<float>(step),
                  (setup.horizon - static_cast<float>(top) - 0.5F) * per_row);
  }
};

HWY_NOINLINE inline void set_flat_knots(const FrameSetup& setup, const Column& column, const FlatSpan& span,
                                        RowRun run, Knots& knots) {
  const bool turned = span.material->turned;
  const LitSurface surface{span.light, finish_of(*span.material), turned ? Vec2{0, 1} : Vec2{1, 0},
                           turned ? Vec3{1, 0, 0} : Vec3{0, 1, 0}, span.nearest};
  knots.set(run.length, [&](Floats rows) HWY_ATTR {
    return lighting_at(setup, column, surface, flat_points(column, span, run.rises(setup, rows)));
  });
}

/// For each row: the texel above and to the left, and the fractions towards its neighbours.
struct TexelPlaces {
  alignas(32) std::array<Pixel, Knots::reach> index;
  alignas(32) std::array<Pixel, Knots::reach> within;
};

/// Where a ray is on a flat texture, in repeats: `start + depth x step`.
struct TextureLine {
  Vec2 start;
  Vec2 step;
};

HWY_INLINE TextureLine texture_line(const FrameSetup& setup, const Column& column, const Material& material) {
  const float per_cell = 1 / material.size;
  const Vec2 start = glm::fract((setup.scene->origin + setup.eye) * per_cell + material.shift);
  const Vec2 step = column.direction * per_cell;
  return material.turned ? TextureLine{{start.y, start.x}, {step.y, step.x}} : TextureLine{start, step};
}

/// `hits_at(rises)` gives the FlatHits of a vector of rows.
template <class Source>
HWY_INLINE void find_texels(const FrameSetup& setup, TextureLine line, const FlatSpan& span, RowRun run,
                            Source hits_at, TexelPlaces& HWY_RESTRICT places) {
  static_assert(FlatTexture::band_rows == 1 << 3);
  const Vec2 step = line.step * 65536.0F;
  const Vec2 start = line.start * 65536.0F + rounder;
  const float repeat = span.material->size;
  const float across = setup.texels_a_column() * repeat * setup.focal_length;
  const float down = setup.texels_a_row(span.is_ceiling()) * repeat * setup.focal_length;
  Floats rises = run.rises(setup, floats_of(lane_numbers()));
  const Floats fall = all(static_cast<float>(lanes * run.step) / setup.focal_length);
  for (int at = 0; at < run.length; at += lanes, rises = Sub(rises, fall)) {
    const auto [depth, incidence] = hits_at(rises);
    // The mip's size is the power of two below this, and a float's exponent is its level.
    const Floats finest = Mul(inverse_of(depth), Min(Mul(incidence, all(down)), all(across)));
    const Words exponent =
        And(BitCast(words, clamped(finest, 1, FlatTexture::largest_size)), Set(words, 0xffU << 23));
    const auto whole = [](Words power)
                           HWY_ATTR { return BitCast(words, Add(BitCast(floats, power), all(rounder))); };
    const Words size = whole(exponent);
    const Words half_texel = whole(Sub(Set(words, (2 * 127U + 15) << 23), exponent));
    const Words mip_column = Add(size, hn::ShiftRight<22>(exponent));
    const Words mip_start =
        IfThenZeroElse(Eq(exponent, BitCast(words, all(FlatTexture::largest_size))),
                       Add(dot(BitCast(halves, mip_column), to_fixed<0>(FlatTexture::column_length, 0)),
                           Set(words, FlatTexture::smaller_mips() - 2 * 127 * FlatTexture::column_length)));

    // Both axes at once, as Q16 shares of a repeat, which wrap round just as the texture does.
    const Halves place = Add(paired(BitCast(words, linear(depth, step.x, start.x)),
                                    BitCast(words, linear(depth, step.y, start.y))),
                             low_in_both(half_texel));
    const Halves texel = MulHigh(place, low_in_both(size));
    const Words column = dot(OddEven(hn::ShiftRight<3>(texel), texel),
                             to_fixed<0>(FlatTexture::column_length, FlatTexture::band_length));
    const Words row = And(hn::ShiftRight<16>(BitCast(words, texel)), Set(words, 7));
    Store(Add(mip_start, Add(column, row)), words, &places.index[at]);
    Store(BitCast(words, Mul(place, low_in_both(size))), words, &places.within[at]);
  }
}

/// The offset to a texel that columns a little to the right will need. The hardware prefetcher cannot predict
/// these addresses, and the cache misses would cost as much as all the arithmetic.
HWY_INLINE int offset_to_prefetch(Vec2 step) {
  if (std::abs(step.y) > std::abs(step.x)) return (step.y < 0 ? 4 : -4) * FlatTexture::column_length;
  return step.x > 0 ? FlatTexture::band_length : -FlatTexture::band_length;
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

HWY_INLINE void paint_plain_run(const Knots& knots, int length, Pixel* pixels) {
  const Halves white = Set(halves, 0xff00);
  knots.for_each_vector([&](int at, const Lighting& lighting) HWY_ATTR {
    store_some(opaque_lit({white, white}, flat_gain(lighting), lighting), length - at, pixels + at);
  });
}

HWY_INLINE void paint_textured_run(const ColumnJob& job, const FlatSpan& span, RowRun run, const Knots& knots,
                                   Pixel* HWY_RESTRICT pixels) {
  const int length = run.length;
  const TextureLine line = texture_line(job.setup, job.column, *span.material);
  TexelPlaces places;
  if (span.is_level()) {
    const auto level_hits = [&](Floats rises) HWY_ATTR {
      return FlatHits{Max(Min(Div(all(span.over_eye), rises), all(span.farthest)), all(span.nearest)),
                      Abs(rises)};
    };
    find_texels(job.setup, line, span, run, level_hits, places);
  } else {
    find_texels(
        job.setup, line, span, run, [&](Floats rises) HWY_ATTR { return curve_hits(span, rises); }, places);
  }

  const FlatTexture::Texel* const texels = span.material->flat->texels();
  const FlatTexture::Texel* const ahead =
      texels + offset_to_prefetch(line.step) * (span.material->turned ? -1 : 1);
  std::array<Filtered, Knots::reach / lanes> filtered;
  for (int vector = 0, at = 0; at < length; ++vector, at += lanes) {
    HWY_UNROLL(8)
    for (int lane = 0; lane < lanes; lane += 2) hwy::Prefetch(ahead + places.index[at + lane]);
    filtered[vector] = filter_texels(texels, places, at);
  }
  const Filtered* next = filtered.data();
  knots.for_each_vector([&](int at, const Lighting& lighting) HWY_ATTR {
    const auto& [color, tilts] = *next++;
    const SplitColor gain =
        with_glow(relief_gain(tilts, lighting), high_in_both(color.green_alpha), lighting);
    store_some(opaque_lit(color, gain, lighting), length - at, pixels + at);
  });
}

/// Paints `rows` rows from `top`, or every `step`th, side by side into `pixels`.
HWY_NOINLINE inline void paint_flat_rows(const ColumnJob& job, const FlatSpan& span, int top, int rows,
                                         int step, Pixel* pixels) {
  for (int done = 0, runs = step * Knots::reach; done < rows; ++runs) {
    const RowRun run{top + done * step, Knots::run_length(job.setup, rows - done), step};
    const Knots& knots =
        job.knots.find({span.material,
                        span.light.tile,
                        static_cast<float>(runs),
                        span.nearest,
                        {span.over_eye, 0},
                        0,
                        run.length,
                        4 + run.length / 8},
                       [&](Knots& own) HWY_ATTR { set_flat_knots(job.setup, job.column, span, run, own); });
    if (span.material->flat) {
      paint_textured_run(job, span, run, knots, pixels + done);
    } else {
      paint_plain_run(knots, run.length, pixels + done);
    }
    done += run.length;
  }
}

/// Leaves the pixels' alpha undefined. A span may spill into the rows below it, so paint them from the top.
HWY_INLINE void paint_flat(const ColumnJob& job, const FlatSpan& span, Pixel* pixels) {
  // Splitting a span costs more than sharing a few rows saves.
  constexpr int fewest_shared_rows = 48;
  int shared = span.is_ceiling() ? span.top : std::max(span.top, job.setup.first_shared_floor_row);
  if (!job.setup.shares_columns || (shared > span.top && span.bottom - shared < fewest_shared_rows))
    shared = span.bottom;
  if (shared < span.top + fewest_shared_rows && shared < span.bottom) shared = span.top;
  if (shared > span.top) paint_flat_rows(job, span, span.top, shared - span.top, 1, pixels + span.top);
  const int rows = span.bottom - shared;
  if (rows == 0) return;
  paint_flat_rows(job, span, shared, rows / 2 + 1, 2, job.texels);
  for (int at = 0; 2 * at < rows; at += lanes) {
    const Words even = LoadU(words, job.texels + at);
    StoreInterleaved2(even, mean_of(even, LoadU(words, job.texels + at + 1)), words,
                      pixels + shared + 2 * at);
  }
}

HWY_NOINLINE inline void paint_out_of_sight(const FrameSetup& setup, const Column& column, Pixel* pixels) {
  for (int top = column.out_of_sight.top; top < column.out_of_sight.bottom;) {
    const RowRun run{top, Knots::run_length(setup, column.out_of_sight.bottom - top)};
    Knots knots;
    knots.set(run.length, [&](Floats rows) HWY_ATTR {
      const Floats depth = all(column.depth);
      const Floats unused = Zero(floats);
      return lighting_at(setup, column, {},
                         {depth, Mul(run.rises(setup, rows), depth), {unused, unused, unused}, unused});
    });
    paint_plain_run(knots, run.length, pixels + top);
    top += run.length;
  }
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
