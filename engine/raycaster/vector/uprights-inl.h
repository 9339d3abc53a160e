// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_UPRIGHTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_UPRIGHTS_INL_H
#undef DELVEWICK_UPRIGHTS_INL_H
#else
#define DELVEWICK_UPRIGHTS_INL_H
#endif

#include <hwy/cache_control.h>

#include "engine/raycaster/vector/knots-inl.h"
#include "engine/raycaster/vector/light-inl.h"

// An upright span has no more texels than pixels, and they are contiguous. So each texel is lit once, with
// plain loads, and the result is stretched over the pixels.
HWY_BEFORE_NAMESPACE();
namespace delvewick::raycaster::HWY_NAMESPACE {

/// The texels that a span shows.
struct TexelRun {
  int first;
  int count;
  /// In Q16, from `first`: where the top row falls, and the step to each next one.
  int start;
  int step;
};

HWY_INLINE TexelRun texel_run(const UprightSpan& span) {
  const int last_place = (span.mip->rows << 16) + 0x8000;
  const int start = std::clamp(static_cast<int>(span.v_at(span.top) * 65536), 0, last_place);
  const int gaps = span.bottom - span.top - 1;
  int step = static_cast<int>(span.v_step * 65536);
  if (start + step * gaps > last_place) step = (last_place - start) / gaps;
  const int first = start >> 16;
  return {first, ((start + step * gaps) >> 16) + 2 - first, start & 0xffff, step};
}

/// Reads between a span's two columns of texels.
class ColumnPair {
 public:
  HWY_INLINE ColumnPair(const std::vector<Pixel>& plane, const UprightSpan& span, TexelRun run)
      : left_{&plane[span.first_texel() + run.first]},
        right_{left_ + span.mip->stride()},
        ahead_{left_ + (std::clamp(span.texel_column + 2 * span.texel_advance, 0, span.mip->columns) -
                        span.texel_column) *
                           span.mip->stride()},
        weight_{Set(halves, static_cast<std::uint16_t>(span.rightward * 65535))} {}

  /// Prefetches what a column a little to the right will need. A cache line holds two vectors, so its two
  /// columns of texels take turns.
  HWY_INLINE void prefetch(int texel) const {
    hwy::Prefetch(ahead_ + texel + ((texel & 8) == 0 ? 0 : right_ - left_));
  }
  /// In Q8.
  HWY_INLINE SplitColor at(int texel) const {
    return plus(times(split_high(LoadU(words, left_ + texel)), Not(weight_)),
                times(split_high(LoadU(words, right_ + texel)), weight_));
  }

 private:
  const Pixel* left_;
  const Pixel* right_;
  const Pixel* ahead_;
  Halves weight_;
};

enum class Paint : std::uint8_t { opaque, blended };

HWY_INLINE void scale_texels(const UprightSpan& span, TexelRun run, Pixel* HWY_RESTRICT texels) {
  const ColumnPair colors{span.mip->colors, span, run};
  const SplitColor gain = to_fixed<9>(span.billboard->color, span.billboard->opacity);
  const bool is_silhouette = span.billboard->is_silhouette;
  for (int texel = 0; texel < run.count; texel += lanes) {
    const SplitColor color = colors.at(texel);
    const Halves alpha = high_in_both(color.green_alpha);
    StoreU(lit(is_silhouette ? SplitColor{alpha, alpha} : color, gain), words, texels + texel);
  }
}

/// For `length` texels from `first`, which counts the border.
HWY_NOINLINE inline void set_upright_knots(const FrameSetup& setup, const Column& column,
                                           const UprightSpan& span, int first, int length, Knots& knots) {
  const LitSurface surface{span.light, span.finish(), span.across, {0, 0, -1}, span.depth};
  knots.set(length, [&](Floats texels) HWY_ATTR {
    const Floats height =
        linear(texels, span.height_step, span.height_origin + static_cast<float>(first) * span.height_step);
    const Floats clear = Min(Sub(height, all(span.foot)), Sub(all(span.head), height));
    const Floats shade = linear(clamped(clear, 0, root_height), span.shade * (1 - root_shade) / root_height,
                                span.shade * root_shade);
    return lighting_at(setup, column, surface,
                       {all(span.depth),
                        Sub(height, all(eye_height)),
                        {all(span.normal.x), all(span.normal.y), Zero(floats)},
                        shade});
  });
}

/// Stores `texel_at(texel, lighting)` for each vector of the run's texels.
template <class Source>
HWY_INLINE void light_texels(const ColumnJob& job, const UprightSpan& span, TexelRun run, Source texel_at) {
  Pixel* const HWY_RESTRICT texels = job.texels;
  for (int first = 0, length = 0; first < run.count; first += length) {
    // Texels that are several pixels tall are too far apart to interpolate between.
    length = span.v_step < 0.2F && span.mip->rows < 128 ? std::min(run.count - first, Knots::count)
                                                        : Knots::run_length(job.setup, run.count - first);
    const int start = run.first + first;
    const void* const surface = span.billboard ? static_cast<const void*>(span.billboard) : span.mip;
    const Knots& knots = job.knots.find(
        {surface, span.light.tile, span.height_origin, span.depth, span.normal, start, length,
         span.billboard ? 24 + length / 4 : 4 + length / 8},
        [&](Knots& own) HWY_ATTR { set_upright_knots(job.setup, job.column, span, start, length, own); });
    knots.for_each_vector([&](int at, const Lighting& lighting) HWY_ATTR {
      StoreU(texel_at(first + at, lighting), words, texels + first + at);
    });
  }
}

HWY_INLINE Halves q15_opacity(float opacity) {
  return Set(halves, static_cast<std::uint16_t>(opacity * 0x7fff));
}

HWY_INLINE void light_sprite_texels(const ColumnJob& job, const UprightSpan& span, TexelRun run) {
  const ColumnPair colors{span.mip->colors, span, run};
  const Halves opacity = q15_opacity(span.billboard->opacity);
  light_texels(job, span, run, [&](int texel, const Lighting& lighting) HWY_ATTR {
    colors.prefetch(texel);
    return translucent_lit(colors.at(texel), flat_gain(lighting), lighting, opacity);
  });
}

template <Paint How>
HWY_INLINE void light_wall_texels(const ColumnJob& job, const UprightSpan& span, TexelRun run) {
  const ColumnPair colors{span.mip->colors, span, run};
  const ColumnPair reliefs{span.mip->relief, span, run};
  const bool glows = span.mip->glows;
  light_texels(job, span, run, [&](int texel, const Lighting& lighting) HWY_ATTR {
    colors.prefetch(texel);
    reliefs.prefetch(texel);
    const SplitColor relief = reliefs.at(texel);
    SplitColor gain = relief_gain(relief.green_alpha, lighting);
    if (glows) gain = with_glow(gain, relief.blue_red, lighting);
    return How == Paint::opaque ? opaque_lit(colors.at(texel), gain, lighting)
                                : translucent_lit(colors.at(texel), gain, lighting, q15_opacity(1));
  });
}

/// Premultiplied `over` on top of `under`.
HWY_INLINE Words blended(SplitColor over, Words under) {
  const Halves clear = Sub(Set(halves, 255), high_in_both(over.green_alpha));
  // Multiplying by 128.5 converts to Q15, with 255 becoming almost exactly 1.
  const Halves weight = Or(hn::ShiftLeft<7>(clear), hn::ShiftRight<1>(clear));
  const SplitColor below = split(under);
  const Words showing = joined({scaled(below.blue_red, weight), scaled(below.green_alpha, weight)});
  return BitCast(words, SaturatedAdd(BitCast(bytes, joined(over)), BitCast(bytes, showing)));
}

/// `from` mixed with `to` by the top two bits of a Q16 fraction. It takes half the time of an exact mix.
HWY_INLINE Words mixed_in_quarters(Words from, Words to, Words fraction) {
  const auto bit = [&](auto shifted) HWY_ATTR {
    return RebindMask(floats, Lt(BitCast(integers, shifted), Zero(integers)));
  };
  const auto pick = [](auto mask, Words yes, Words no) HWY_ATTR {
    return BitCast(words, IfThenElse(mask, BitCast(floats, yes), BitCast(floats, no)));
  };
  const auto is_late = bit(hn::ShiftLeft<16>(fraction));
  const Words middle = mean_of(from, to);
  const Words start = pick(is_late, middle, from);
  return pick(bit(hn::ShiftLeft<17>(fraction)), mean_of(middle, pick(is_late, to, from)), start);
}

template <Paint How, bool InQuarters>
HWY_INLINE void stretch(const Pixel* HWY_RESTRICT texels, TexelRun run, int count,
                        Pixel* HWY_RESTRICT pixels) {
  const Words steps = Mul(lane_numbers(), Set(words, run.step));
  const auto stride = static_cast<std::uint16_t>(lanes * run.step);
  // The first pixel's place between two texels, which wraps round as it passes one.
  Halves fraction = BitCast(halves, Set(words, run.start));
  std::int64_t place = run.start;
  paint_rows(pixels, count, [&](std::ptrdiff_t row) HWY_ATTR {
    // A vector of pixels needs at most one vector of texels, so a shuffle can replace a gather.
    const Pixel* nearby = texels + (place >> 16);
    const Words places = Add(BitCast(words, fraction), steps);
    const auto which = IndicesFromVec(words, hn::ShiftRight<16>(places));
    const Words above = TableLookupLanes(LoadU(words, nearby), which);
    const Words below = TableLookupLanes(LoadU(words, nearby + 1), which);
    place += lanes * run.step;
    fraction = Add(fraction, BitCast(halves, Set(words, stride)));
    if constexpr (InQuarters) {
      const Words mixed = mixed_in_quarters(above, below, places);
      return How == Paint::opaque ? mixed : blended(split(mixed), LoadU(words, pixels + row));
    }
    const SplitColor color = mix(above, below, hn::ShiftRight<1>(low_in_both(places)));
    return How == Paint::opaque ? joined(color) : blended(color, LoadU(words, pixels + row));
  });
}

template <Paint How>
HWY_NOINLINE void paint_upright(const ColumnJob& job, const UprightSpan& span, Pixel* pixels) {
  const TexelRun run = texel_run(span);
  if (How == Paint::opaque || span.material != nullptr) {
    light_wall_texels<How>(job, span, run);
  } else if (span.light.tile) {
    light_sprite_texels(job, span, run);
  } else {
    scale_texels(span, run, job.texels);
  }
  // Quarters of a texel are fine enough until a texel is several rows tall.
  const bool is_sharp = span.billboard != nullptr && span.billboard->is_sharp;
  if (!is_sharp && span.v_step > 0.24F && span.mip->rows >= 64) {
    stretch<How, true>(job.texels, run, span.bottom - span.top, pixels + span.top);
  } else {
    stretch<How, false>(job.texels, run, span.bottom - span.top, pixels + span.top);
  }
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
