// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(DELVEWICK_UPRIGHTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DELVEWICK_UPRIGHTS_INL_H
#undef DELVEWICK_UPRIGHTS_INL_H
#else
#define DELVEWICK_UPRIGHTS_INL_H
#endif

#include <hwy/cache_control.h>

#include "engine/raycaster/column.h"
#include "engine/raycaster/frame_setup.h"
#include "engine/raycaster/vector/knots-inl.h"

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
        ahead_{left_ + std::min(3, span.mip->columns + 1 - span.texel_column) * span.mip->stride()},
        weight_{Set(halves, static_cast<std::uint16_t>(span.rightward * 65535))} {}

  /// Prefetches what columns a little to the right will need.
  HWY_INLINE void prefetch(int texel) const { hwy::Prefetch(ahead_ + texel); }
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

HWY_INLINE void light_sprite_texels(const UprightSpan& span, TexelRun run, Pixel* HWY_RESTRICT texels) {
  const ColumnPair colors{span.mip->colors, span, run};
  const SplitColor light = to_fixed<9>(span.lamps, span.opacity);
  for (int texel = 0; texel < run.count; texel += lanes)
    StoreU(lit(colors.at(texel), light), words, texels + texel);
}

/// `v` says which texels, counting the border.
HWY_INLINE Lighting wall_lighting(const FrameSetup& setup, const UprightSpan& span, Floats v) {
  const Floats height = MulAdd(v, all(span.height_step), all(span.height_origin));
  const Floats downward = Sub(height, all(setup.scene->torch.height));
  const Floats close =
      closeness_of(MulAdd(downward, downward, all(span.torch_distance_squared + torch_softness)));
  const SplitColor falling =
      plus(times(to_fixed<14>(span.torch, 0), to_fixed<14>(falloff_at(setup.falloff, close))),
           to_fixed<12>(span.lamps, 0));
  const SplitColor light = times(falling, to_fixed<16>(Mul(height_shade_of(height), all(0.999F))));
  return {{light.blue_red, Or(light.green_alpha, to_fixed<9>(0, span.glow))},
          lean_towards(all(span.torch_rightward), downward, close)};
}

HWY_INLINE void light_wall_texels(const FrameSetup& setup, const UprightSpan& span, TexelRun run,
                                  Pixel* HWY_RESTRICT texels) {
  const ColumnPair colors{span.mip->colors, span, run};
  const ColumnPair reliefs{span.mip->relief, span, run};
  const bool glows = span.mip->glows;
  const auto light_vector = [&](int texel, Lighting lighting) HWY_ATTR {
    colors.prefetch(texel);
    reliefs.prefetch(texel);
    const SplitColor relief = reliefs.at(texel);
    SplitColor light = light_on(relief.green_alpha, lighting);
    if (glows) light = with_glow(light, relief.blue_red, lighting);
    light.green_alpha = OddEven(Set(halves, 1 << 9), light.green_alpha);
    StoreU(lit(colors.at(texel), light), words, texels + texel);
  };
  const auto from = [&](int texel) HWY_ATTR { return all(static_cast<float>(run.first + texel)); };

  // Following the light down a wall takes 16 knots. A mip too small for that is lit at every texel instead.
  const float farthest = span.mip->height / 16;
  if (farthest < lanes) {
    for (int texel = 0; texel < run.count; texel += lanes)
      light_vector(texel, wall_lighting(setup, span, Add(from(texel), floats_of(lane_numbers()))));
    return;
  }
  for (int first = 0; first < run.count; first += Knots::reach) {
    Knots knots{std::min(Knots::reach, run.count - first), farthest};
    for (int knot = 0; knot < knots.count(); knot += lanes)
      knots.set(knot, wall_lighting(setup, span, Add(from(first), knots.rows(knot))));
    knots.for_each_vector([&](int at, Lighting lighting) HWY_ATTR { light_vector(first + at, lighting); });
  }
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

enum class Paint : std::uint8_t { opaque, blended };

template <Paint How>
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
    const SplitColor color =
        mix(TableLookupLanes(LoadU(words, nearby), which), TableLookupLanes(LoadU(words, nearby + 1), which),
            hn::ShiftRight<1>(low_in_both(places)));
    place += lanes * run.step;
    fraction = Add(fraction, BitCast(halves, Set(words, stride)));
    return How == Paint::opaque ? joined(color) : blended(color, LoadU(words, pixels + row));
  });
}

/// `texels` is working space.
template <Paint How>
HWY_NOINLINE void paint_upright(const FrameSetup& setup, const UprightSpan& span, Pixel* texels,
                                Pixel* column) {
  const TexelRun run = texel_run(span);
  if (span.is_sprite()) {
    light_sprite_texels(span, run, texels);
  } else {
    light_wall_texels(setup, span, run, texels);
  }
  stretch<How>(texels, run, span.bottom - span.top, column + span.top);
}

}  // namespace delvewick::raycaster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
